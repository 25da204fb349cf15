export { catalogue } from '../en/index.ts';
