import type { Language } from '@rumo/contract';
import { Stored } from './stored.ts';

export const themes = ['system', 'light', 'dark'] as const;

export const preferences = {
  language: new Stored<Language | 'browser'>('language', 'browser'),
  theme: new Stored<(typeof themes)[number]>('theme', 'system'),
  notifications: new Stored('notifications', false),
  sideBySide: new Stored('side by side', false),
};
