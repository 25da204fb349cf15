#!/usr/bin/env node
import '../apps/cli/dist/rumo.js';
