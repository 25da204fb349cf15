import type { work as English } from '../en/work.ts';
import { count, format } from './format.ts';

const numbers = (all: number[]): string => format.list(all.toSorted((a, b) => a - b).map(String));
const suggestion = (command?: string | null): string =>
  command ? ` O repositório sugere: ${command}` : '';

export const work: typeof English = {
  promotion: {
    title: 'Continuar como criativa',
    explanation:
      'Abre uma nova sessão criativa com uma cópia da conversa. Esta continua consultiva, e nada começa até você pedir.',
    submit: 'Abrir sessão criativa',
    cutAnswers: 'Uma resposta interrompida é copiada até onde chegou, com uma marca.',
    stillAnswering:
      'O Consultor ainda está respondendo. Espere, ou a cópia ficará sem essa resposta.',
    copiedEarly: 'Copiado antes de a resposta terminar.',
    copied: (name) => `${name} (cópia)`,
  },
  questions: {
    badge: 'Tem uma pergunta',
    title: 'Perguntas',
    ownWords: 'Ou com suas palavras',
    hint: 'O que você deixar em branco, o agente decide.',
    submit: 'Enviar respostas',
    skipped: 'Sem resposta',
  },
  plan: {
    named: (title) => `Plano: ${title}`,
    accepted: 'Aceito',
    notAccepted: 'Não aceito',
    brief: 'Briefing',
    briefHint: 'Todos os agentes dev o leem.',
    editBrief: 'Editar o briefing',
    editTask: 'Editar tarefa',
    moveUp: (title) => `Mover para cima: ${title}`,
    moveDown: (title) => `Mover para baixo: ${title}`,
    drop: (title) => `Remover ${title}`,
    earlierEdits: {
      question:
        'Você estava editando o plano anterior, e este não tem suas edições. Qual você quer?',
      restore: 'Voltar à minha versão',
      discard: 'Descartar minhas edições',
    },
    closing: {
      question: 'Descartar o que você digitou?',
      keep: 'Continuar editando',
      discard: 'Descartar',
    },
    undoEdits: 'Desfazer minhas edições',
    revise: 'Pedir outra versão',
    whatToChange: 'O que deve ser diferente?',
    revision: (wish) => `Proponha outra versão do plano. ${wish}`.trim(),
    withEdits: 'Parta das minhas edições:',
    start: 'Começar a construir',
  },
  tasks: {
    title: 'Tarefas',
    conversation: 'Conversa',
    sessionViews: 'Abas desta sessão',
    taskViews: 'Abas desta tarefa',
    activity: 'Atividade',
    changes: 'Alterações',
    thisBoard: '“Tarefas”',
    needYou: (amount) => `${count(amount, 'precisa', 'precisam')} de você`,
    columns: {
      queued: 'Na fila',
      working: 'Em andamento',
      needsYou: 'Precisa de você',
      done: 'Concluídas',
      cancelled: 'Canceladas ou revertidas',
    },
    statuses: {
      queued: 'Na fila',
      working: 'Em andamento',
      awaiting_approval: 'Aguarda aprovação',
      in_review: 'Em revisão',
      merged: 'Integrada',
      blocked: 'Bloqueada',
      cancelled: 'Cancelada',
    },
    stages: { agent: 'Em andamento', check: 'Verificando', merge: 'Fazendo merge' },
    after: (all) => `Depois de ${numbers(all)}`,
    waitsFor: (all) =>
      `Começa sozinha após o merge ${all.length === 1 ? 'da tarefa' : 'das tarefas'} ${numbers(all)}.`,
    waitsForPlace: 'Começa sozinha quando chegar a vez dela.',
    details: 'Detalhes',
    add: 'Adicionar tarefa',
    activate: 'Ativar execução',
    stopAll: 'Parar todas',
    resume: 'Retomar tarefas paradas',
    cancel: 'Cancelar tarefa',
    cancelled: 'Esta tarefa foi cancelada. O que o agente escreveu continua em Alterações.',
    cancelling: (title) => ({
      title: `Cancelar “${title}”?`,
      consequence:
        'O agente para, e as tarefas que dependem desta ficam bloqueadas. O que ele escreveu é mantido, e você pode tentar novamente.',
      confirm: 'Cancelar tarefa',
    }),
    breakerTripped:
      'Três tarefas seguidas foram bloqueadas, então nenhuma outra começa. Veja primeiro se a causa é a mesma.',
    resetBreaker: 'Liberar tarefas',
    empty: {
      title: 'Nenhuma tarefa ainda',
      description:
        'Combine um plano com o Criativo na conversa ou adicione uma tarefa manualmente.',
    },
    notActivated: {
      title: 'Nenhuma tarefa ainda',
      description:
        'Combine um plano com o Criativo na conversa. Para adicionar tarefas manualmente, ative a execução aqui.',
    },
    elsewhere: {
      title: 'As tarefas rodam em outra sessão',
      description: 'Cada projeto tem uma sessão de execução. Um plano aceito aqui vai para lá.',
    },
    missing: { title: 'Tarefa não encontrada', description: 'Escolha uma em Tarefas.' },
    fields: {
      title: 'Título',
      description: 'Descrição',
      descriptionHint: 'O agente da tarefa não viu a conversa.',
      criteria: 'Critérios de aceite',
      criteriaHint: 'Um por linha.',
      dependsOn: 'Começa depois de',
    },
  },
  approvals: {
    title: 'Aprovação',
    causes: {
      network: 'O agente pede para executar isto com acesso à rede',
      mcp_tool: 'O agente pede para chamar esta ferramenta',
      agent_permission: 'O agente pede permissão para fazer isto, com acesso à rede',
      no_sandbox: 'Isto rodaria sem sandbox, com todas as permissões da conta do servidor',
    },
    getSandbox: (problem) =>
      `Nenhum sandbox funciona na máquina que executa esta tarefa, então todo comando pede aprovação. No Linux, instale o bubblewrap e permita que ele crie namespaces de usuário, o que o Ubuntu 24.04 e os contêineres proíbem por padrão. O erro foi: ${problem}`,
    projectCommand:
      'Este é o comando de preparação ou de verificação do projeto, e ele pode executar o que o agente escreveu. Negá-lo bloqueia a tarefa.',
    approve: 'Aprovar',
    always: 'Permitir sempre',
    deny: 'Negar',
    denyCallTitle: 'Negar esta chamada',
    denyTitle: 'Negar este comando',
    reason: 'Motivo (opcional)',
    reasonHint: 'O agente vai ler.',
  },
  commands: {
    setup: 'Comando de preparação',
    check: 'Comando de verificação',
    none: 'Este projeto não tem verificação, então as tarefas chegam à revisão sem testes.',
    noneForMember:
      'Este projeto não tem verificação, então as tarefas chegam à revisão sem testes. Um mantenedor pode definir uma.',
    suggested: { setup: 'Preparação sugerida', check: 'Verificação sugerida' },
    useSuggested: 'Usar a sugestão',
    setYourself: 'Definir manualmente',
    noOutput: 'Sem saída.',
    states: {
      setup: {
        running: 'Preparando',
        passed: 'Preparação concluída',
        failed: 'A preparação falhou',
        cutShort: 'Preparação interrompida',
      },
      check: {
        running: 'Verificando',
        passed: 'A verificação passou',
        failed: 'A verificação falhou',
        cutShort: 'Verificação interrompida',
      },
      base_check: {
        running: 'Verificando a base',
        passed: 'A base passa',
        failed: 'A base também falha',
        cutShort: 'Verificação da base interrompida',
      },
    },
  },
  review: {
    conflicted: 'Esta tarefa entrou em conflito com outro trabalho:',
    conflictKept: {
      ours: 'ficou como nesta tarefa, então a outra alteração foi desfeita.',
      theirs: 'ficou como no outro trabalho, então a alteração desta tarefa se perdeu.',
      both: 'foi editado para resolver o conflito.',
      unresolved: 'está como o git o deixou. Ninguém o resolveu.',
    },
    changedNothing:
      'O agente não alterou nada. Leia o que ele disse e responda, ou cancele a tarefa.',
    ready: 'Esta tarefa está pronta para revisão.',
    open: 'Revisar alterações',
    summary: (files, commit) => `${count(files, 'arquivo')}${commit ? ` em ${commit}` : ''}`,
    patch: 'Baixar patch',
    unchecked:
      'Nenhuma verificação rodou nesta alteração. Um mantenedor pode definir uma nas configurações do projeto.',
    submodules: (paths) =>
      `O agente e a verificação trabalharam sem estes submódulos: ${format.list(paths)}.`,
    filters: (names) =>
      `Estes filtros do git não rodam no Rumo: ${format.list(names)}. Os arquivos que os usam são lidos e commitados como estão, então confira os que mudaram.`,
    empty: {
      yet: {
        title: 'Nenhuma alteração ainda',
        description: 'Elas aparecem aqui conforme o agente trabalha.',
      },
      atEnd: {
        title: 'Esta tarefa não altera nada',
        description: 'Leia o que o agente disse em Atividade.',
      },
    },
    statuses: { added: 'Adicionado', deleted: 'Excluído', renamed: 'Renomeado' },
    modes: {
      100644: 'Arquivo comum',
      100755: 'Executável',
      120000: 'Link simbólico',
      160000: 'Submódulo',
    },
    omitted: {
      binary: 'Este é um arquivo binário.',
      too_large: 'Grande demais para exibir. Baixe o patch para ler.',
      nothing: 'Nenhuma linha alterada.',
    },
    carriageReturn: 'CRLF',
    moreFiles: (amount) =>
      `Mostrar mais (${count(amount, 'arquivo restante', 'arquivos restantes')})`,
    noNewline: '(sem quebra de linha no final)',
    commentOn: (line, kind) =>
      `Comentar na linha ${line}${{ added: ' adicionada', removed: ' removida', kept: '' }[kind]}`,
    comment: (path, lines) => `Comentário em ${path}:${lines}`,
    commentPlaceholder: 'O que deve mudar aqui?',
    removeComment: 'Remover comentário',
    requestChanges: 'Pedir alterações',
    whatToChange: 'O que deve mudar?',
    commentsGoAlong: (amount) =>
      amount === 0
        ? 'Para comentar em uma linha, clique no número dela no diff. Para várias, arraste ou use Shift+clique.'
        : `Opcional: o agente também recebe ${count(amount, 'comentário')} que você fez no diff.`,
    outdatedComments: 'Comentários em linhas que mudaram depois',
    unsentComments: 'Comentários que você não enviou',
    mergingPastComments: (amount) => ({
      title: `Fazer merge sem enviar ${count(amount, 'comentário')}?`,
      consequence:
        'O agente ainda não recebeu seus comentários, e não poderá atendê-los depois do merge.',
      confirm: 'Fazer merge sem enviar',
    }),
    leavesUnsent: (amount) =>
      `Você tem ${count(amount, 'comentário')} por enviar, que o agente não poderá atender depois do merge.`,
    sendToAgent: 'Enviar ao agente',
    merge: 'Fazer merge',
  },
  needs: {
    title: 'Precisa de você',
    approval: { title: 'O Criativo pede para chamar uma ferramenta', badge: 'Aguarda aprovação' },
    answers: { title: 'O Criativo tem perguntas', badge: 'Perguntas' },
    plan: { title: 'Há um plano pronto para ler', badge: 'Plano' },
    token: 'Token recusado',
    delivery: 'Pronta para entregar',
    breaker: { title: 'Nenhuma tarefa começa: três seguidas foram bloqueadas', badge: 'Em pausa' },
  },
  work: {
    title: 'Tarefas',
    setupHint: (suggested) =>
      `Instala as dependências, com acesso à rede. Cada nova worktree recebe uma cópia do resultado.${suggestion(suggested)}`,
    checkHint: (suggested) =>
      `Precisa passar antes da revisão. Só acessa os hosts permitidos.${suggestion(suggested)}`,
    autoMerge: 'Fazer merge sem revisão quando a verificação passar',
    caps: 'Limites',
    capsHint:
      'O trabalho para antes da próxima chamada ao modelo. Em branco, não há limite. Um passo é uma resposta do modelo; dólares só contam se a conexão tiver preços.',
    numbers: {
      maxParallelTasks: 'Tarefas simultâneas',
      commandTimeoutSeconds: 'Segundos por comando',
      maxTaskSteps: 'Passos por tarefa',
      maxTaskTokens: 'Tokens por tarefa',
      maxTaskCost: 'Dólares por tarefa',
      maxProjectSteps: 'Passos no projeto',
      maxProjectTokens: 'Tokens no projeto',
      maxProjectCost: 'Dólares no projeto',
    },
    allowed: 'Comandos sempre permitidos',
    allowedHint: 'Os agentes executam exatamente estes sem perguntar.',
  },
};
