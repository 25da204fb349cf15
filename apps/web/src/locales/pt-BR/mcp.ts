import { limits } from '@rumo/contract';
import type { mcp as English } from '../en/mcp.ts';
import { count } from './format.ts';

export const mcp: typeof English = {
  title: 'Servidores MCP',
  description:
    'Eles dão aos agentes as ferramentas da sua equipe. Você escolhe quais cada projeto pode usar.',
  empty: {
    title: 'Nenhum servidor MCP',
    description: 'Adicione um pelo comando que o inicia ou pelo endereço.',
  },
  add: 'Adicionar servidor',
  submit: 'Adicionar',
  name: 'Nome',
  destination: 'Comando ou endereço',
  destinationHint:
    'Um comando roda no sandbox. Ele tem acesso à rede e pode ler as pastas que cita, mas não pode alterá-las.',
  secrets: { command: 'Variáveis secretas (opcional)', url: 'Cabeçalhos secretos (opcional)' },
  secretsHint: 'Um segredo por linha. Eles são guardados criptografados e nunca mais exibidos.',
  storedSecrets: (names) => `Guardados: ${names}. O que você digitar aqui substitui todos.`,
  unreadableSecrets: 'Cada linha precisa de um nome e um valor, como em API_KEY=valor.',
  dropSecrets: 'Remover os segredos guardados',
  remove: {
    consequence: 'Os segredos dele são apagados, e nenhum projeto fica com as ferramentas.',
    confirm: 'Remover',
  },
  untested: 'Não testado',
  usedBy: (projects) => (projects === 0 ? 'Nenhum projeto' : count(projects, 'projeto')),
  tools: 'Ferramentas',
  toolsOf: (name) => `Ferramentas de ${name}`,
  test: 'Testar',
  testAgain: 'Testar de novo',
  testFirst: 'O teste se conecta ao servidor e lista as ferramentas dele.',
  found: (tools) => `O servidor lista ${count(tools, 'ferramenta')}.`,
  withdrawn: (names) =>
    `Estas mudaram ou sumiram, por isso não estão mais escolhidas nem marcadas: ${names}.`,
  failures: {
    no_sandbox:
      'Nenhum sandbox funciona no servidor, então o comando não foi iniciado. Execute “rumo doctor”.',
    not_found: 'Este programa não está instalado no servidor.',
    unreachable: 'Nada responde nesse endereço.',
    refused: 'O servidor respondeu com um erro. Confira o endereço e os segredos.',
    ended: 'O servidor encerrou antes de responder.',
    hung: `O servidor não respondeu em ${limits.mcpCallSeconds} segundos.`,
    flooded: 'O servidor enviou dados demais e foi interrompido.',
  },
  rules:
    'Uma ferramenta marcada como somente leitura roda sem pedir aprovação, em qualquer projeto e também em sessões consultivas. As outras pedem antes.',
  project: 'Projeto',
  onlyReads: 'Somente leitura',
  asksFirst: 'Pede aprovação',
  serverHint: 'O servidor diz que ela só lê. Marque-a se você confia nisso.',
  details: 'Detalhes',
  count: (tools) => count(tools, 'ferramenta'),
  sessionTitle: 'Ferramentas MCP',
  sessionRule: {
    consultiva:
      'O Consultor pode usar estas. Um administrador marcou cada uma como somente leitura.',
    criativa:
      'Os agentes desta sessão podem usar estas. O Revisor só recebe as de somente leitura.',
  },
};
