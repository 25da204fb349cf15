export const languages = ['en', 'pt-BR', 'zh-CN'] as const;
export type Language = (typeof languages)[number];
