export interface SessionKey {
  projectId: string;
  sessionId: string;
}
