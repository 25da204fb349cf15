import { remoteFiles } from './remote-files.ts';
import {
  type ProjectLease,
  type ServerFiles,
  type ServerLink,
  sharedFiles,
} from './server-files.ts';

export function openServerFiles(link: ServerLink, lease: ProjectLease): ServerFiles {
  return (link.sharesFolder ? sharedFiles : remoteFiles)(link, lease);
}
