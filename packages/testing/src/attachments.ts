/** Sends a file as a script would. Gives the answer, whose body is the attachment or the refusal. */
export async function upload(client, project, name, body, headers = {}) {
  const url = `${client.origin}/api${project.route}/attachments?name=${encodeURIComponent(name)}`;
  const response = await fetch(url, {
    method: 'POST',
    headers: { ...client.headers, ...headers },
    body,
    duplex: 'half',
  });
  return { status: response.status, body: await response.json() };
}

export async function download(client, project, { id }) {
  const response = await fetch(`${client.origin}/api${project.route}/attachments/${id}`, {
    headers: client.headers,
  });
  const { status, headers } = response;
  return { status, headers, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** A PDF with a line of text on each page. Readers rebuild the table of offsets that it lacks. */
export function makePdf(lines, { isLocked = false } = {}) {
  const font = '/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>';
  const pages = lines.flatMap((line, index) => {
    const drawing = `BT /F 12 Tf 50 700 Td (${line}) Tj ET`;
    return [
      `<</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] ${font} /Contents ${4 + 2 * index} 0 R>>`,
      `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    ];
  });
  const kids = lines.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    `<</Type /Pages /Kids [${kids}] /Count ${lines.length}>>`,
    ...pages,
  ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  const hash = `<${'ab'.repeat(32)}>`;
  const lock = `/ID [<01> <01>] /Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash}>>`;
  return Buffer.from(
    `%PDF-1.4\n${objects.join('')}trailer\n<</Root 1 0 R ${isLocked ? lock : ''}>>\n%%EOF\n`,
  );
}
