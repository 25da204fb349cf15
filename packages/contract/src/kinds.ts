export const sessionKinds = ['consultiva', 'criativa'] as const;

/** Who answers in a session's conversation. */
export const agentOfKind = { consultiva: 'consultant', criativa: 'criativo' } as const;
