import { eventually } from '@rumo/testing';

/** Adds a server and tests it. With a project, it gives that project the tools that are named. */
export async function addServer({ admin }, settings, { project, reads = [], asks = [] } = {}) {
  const { id } = await admin.must('POST', '/mcp-servers', settings);
  const route = `/mcp-servers/${id}`;
  const test = () => admin.must('POST', `${route}/test`, {});
  const tested = await test();
  if (project) {
    const projects = [{ projectId: project.id, tools: [...reads, ...asks] }];
    await admin.must('PATCH', route, { readOnlyTools: reads, projects });
  }
  return { id, route, test, ...tested };
}

/** Waits for a conversation to ask for approval. */
export async function requestIn({ admin }, session) {
  const request = await eventually(
    async () => (await admin.must('GET', `${session.route}/approvals`)).items[0],
    'a request for approval',
  );
  return {
    ...request,
    decide: (answer) => admin.post(`${session.route}/approvals/${request.id}`, answer),
  };
}
