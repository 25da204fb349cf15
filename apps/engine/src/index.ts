export { ownFolderIn, startEngine } from './start-engine.ts';
