import { limits } from '@rumo/contract';
import type { workspace as English } from '../en/workspace.ts';
import { count, format } from './format.ts';

export const workspace: typeof English = {
  sidebar: {
    title: 'Sessões',
    open: 'Mostrar sessões',
    pinned: 'Fixadas',
    recent: 'Recentes',
    empty: 'As sessões que você abrir aparecerão aqui.',
    unread: 'Não lida',
    needsYou: 'Precisa de você',
    pin: (label) => `Fixar ${label}`,
  },
  filters: {
    project: 'Projeto',
    allProjects: 'Todos os projetos',
    kind: 'Tipo',
    allKinds: 'Ambos os tipos',
    status: 'Status',
    statuses: { all: 'Abertas e encerradas', active: 'Abertas', closed: 'Encerradas' },
    nothing: {
      title: 'Nenhuma sessão encontrada',
      description: 'Escolha outros filtros para ver mais.',
    },
  },
  search: {
    title: 'Busca',
    label: 'Buscar por',
    more: 'Mostrar mais resultados',
    found: (amount, hasMore) => `${hasMore ? 'Mais de ' : ''}${count(amount, 'resultado')}`,
    task: (number) => `Tarefa ${number}`,
    tooLong: `A busca pode ter no máximo ${limits.queryCharacters} caracteres.`,
    blank: {
      title: 'Encontre qualquer coisa',
      description:
        'Busque nomes, hashtags, mensagens, planos e tarefas. Maiúsculas e acentos não fazem diferença.',
    },
    nothing: {
      title: 'Nada encontrado',
      description: 'Tente menos palavras ou só o começo de uma.',
    },
  },
  palette: {
    title: 'Busca e comandos',
    placeholder: 'Busque ou digite um comando…',
    groups: {
      commands: 'Comandos',
      sessions: 'Sessões',
      projects: 'Projetos',
      found: 'Resultados',
    },
    newSession: { consultiva: 'Nova sessão consultiva', criativa: 'Nova sessão criativa' },
    rename: 'Renomear sessão',
    allResults: (query) => `Todos os resultados para “${query}”`,
  },
  shortcuts: {
    title: 'Atalhos de teclado',
    action: 'Para',
    keys: 'Pressione',
    actions: {
      palette: 'Buscar ou executar um comando',
      help: 'Mostrar esta tabela',
      rename: 'Renomear a sessão',
      send: 'Enviar uma mensagem',
      newLine: 'Quebrar a linha em uma mensagem',
      mentionSession: 'Mencionar uma sessão em uma mensagem',
      mentionFile: 'Mencionar um arquivo em uma mensagem',
      cancel: 'Fechar uma janela ou cancelar a renomeação',
    },
    note: 'Nenhum atalho aprova nem faz merge de nada.',
  },
  preferences: {
    title: 'Preferências',
    description: 'Ficam salvas neste navegador.',
    language: 'Idioma',
    browserLanguage: 'Igual ao do navegador',
    languageHint:
      'Os agentes também respondem nele, a menos que você escreva em outro. As traduções foram feitas por um modelo de IA.',
    theme: 'Tema',
    themes: { system: 'Igual ao do sistema', light: 'Claro', dark: 'Escuro' },
    notify: 'Notificar quando um turno terminar ou algo precisar de mim',
    notifyRefused:
      'O navegador bloqueia as notificações do Rumo. Permita-as nas configurações deste site e tente novamente.',
    notifyUnavailable:
      'Este navegador não oferece notificações aqui. Elas exigem HTTPS ou localhost e um navegador de computador.',
  },
  attention: { turn: 'O agente terminou o turno.', task: 'Uma tarefa precisa de você.' },
  chart: {
    title: 'Uso',
    measure: 'Medida',
    measures: { tokens: 'Tokens', cost: 'Custo' },
    split: 'Divisão',
    splits: { kind: 'Por tipo', connection: 'Por conexão' },
    period: 'Período',
    lastDays: (days) => (days === 1 ? 'Último dia' : `Últimos ${format.number(days)} dias`),
    cached: (read, percent) =>
      `Entrada lida do cache do provedor: ${count(read, 'token')} (${percent}%).`,
    removedConnection: 'Conexão removida',
    summary: (measure, total) => `${measure} por dia: ${total} no total`,
    table: 'Mostrar como tabela',
    day: 'Dia',
    nothing: { title: 'Nenhum uso', description: 'Nenhum agente respondeu neste período.' },
    noPrices: {
      title: 'Custo desconhecido',
      description:
        'O custo passa a ser contado quando um administrador informa os preços de uma conexão.',
    },
  },
};
