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
  limitMeans: {
    cgroup: 'Limita por cgroup',
    resource_limits: 'Limita por medição e limites de recursos',
    measuring: 'Limita por medição',
    disk_only: 'Limita apenas o disco',
  },
  drain: 'Esvaziar',
  resume: 'Retomar',
  noneWorking:
    'Nenhum motor está aceitando trabalho. Mensagens e tarefas esperam até que um aceite.',
  limits: {
    title: 'Limites dos comandos',
    description:
      'O que cada tarefa pode usar, em todos os projetos. Um comando que passa de um limite é encerrado. Uma mudança vale a partir do próximo turno, verificação ou prévia.',
    memoryMib: { label: 'Memória (MiB)', hint: '1 GiB são 1.024 MiB.' },
    processes: { label: 'Processos', hint: 'Cada thread conta como um.' },
    diskMib: { label: 'Disco (MiB)', hint: 'O worktree e a pasta pessoal dela.' },
    range: (least, most) => `Use um número inteiro de ${least} a ${most}.`,
  },
  add: 'Adicionar um motor',
  howToAdd:
    'Dê o mesmo RUMO_ENGINE_TOKEN ao servidor e à outra máquina. Depois execute isto nela, com um endereço pelo qual ela alcance o Rumo.',
};
