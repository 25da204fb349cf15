import type { engines as English } from '../en/engines.ts';

export const engines: typeof English = {
  title: 'Motores',
  description:
    'Eles executam agentes, verificações e merges. Um motor que você esvazia termina o que tem e não assume nada novo.',
  statuses: {
    working: 'Aceitando trabalho',
    draining: 'Esvaziando',
    drained: 'Esvaziado',
    lost: 'Perdido',
  },
  idle: 'Nada em execução',
  load: ({ task, conversation, merge }, room) =>
    `Tarefas ${task}/${room} · Respostas ${conversation}/${room} · Merges ${merge}/${room}`,
  lastHeard: 'Último contato:',
  sharedFolder: 'Trabalha na pasta do servidor',
  ownFolder: 'Tem uma pasta própria',
  sandboxWorks: 'O sandbox funciona',
  noSandbox: (problem) =>
    `O sandbox dele não funciona, então todo comando ali pede aprovação. Ele disse: ${problem}`,
  drain: 'Esvaziar',
  resume: 'Retomar',
  noneWorking:
    'Nenhum motor está aceitando trabalho. Mensagens e tarefas esperam até que um aceite.',
  add: 'Adicionar um motor',
  howToAdd:
    'Dê o mesmo RUMO_ENGINE_TOKEN ao servidor e à outra máquina. Depois execute isto nela, com um endereço pelo qual ela alcance o Rumo.',
};
