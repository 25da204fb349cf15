/** The `Content-Disposition` of a download. A name that a header cannot hold as it is goes in RFC 8187's encoding too. */
export function saveAs(name: string): string {
  const plain = name.replace(/[^ -~]|["%\\]/gu, '_');
  if (plain === name) return `attachment; filename="${name}"`;
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
