import { limits } from '@rumo/contract';
import type { sessions as English } from '../en/sessions.ts';
import { count, format } from './format.ts';

export const sessions: typeof English = {
  kinds: {
    consultiva: {
      title: 'Consultiva',
      description:
        'Converse com o Consultor sobre o código. Ele lê e responde, e não pode alterar nada.',
    },
    criativa: {
      title: 'Criativa',
      description:
        'Da ideia ao plano, aos agentes dev e a uma branch revisada. Só este tipo pode gerar trabalho.',
    },
  },
  agents: { consultant: 'Consultor', criativo: 'Criativo', dev: 'Agente dev', reviewer: 'Revisor' },
  chooser: {
    title: 'Nova sessão',
    kind: 'Tipo de sessão',
    permanent: 'O tipo é permanente: não pode ser alterado depois que a sessão é aberta.',
    project: 'Projeto',
    name: 'Nome (opcional)',
    nameHint: 'Você pode renomeá-la quando quiser.',
    submit: 'Abrir sessão',
  },
  sessions: {
    empty: {
      all: {
        title: 'Nenhuma sessão',
        description:
          'Escolha “Nova sessão” para perguntar sobre o código ou desenvolver uma ideia.',
      },
      consultiva: {
        title: 'Nenhuma sessão consultiva',
        description: 'Escolha “Nova sessão” para perguntar sobre o código, sem risco de alterá-lo.',
      },
      criativa: {
        title: 'Nenhuma sessão criativa',
        description: 'Escolha “Nova sessão” para desenvolver uma ideia com o Criativo.',
      },
    },
    more: 'Mostrar mais sessões',
    noMessages: 'Nenhuma mensagem ainda',
    openedWithProject: 'Aberta com o projeto, para sua primeira ideia',
    taskCount: (amount) => count(amount, 'tarefa'),
    working: 'Trabalhando',
    closed: 'Encerrada',
    name: 'Nome da sessão',
    addName: 'Adicionar nome',
    rename: (shown) => `Renomear sessão: ${shown}`,
    nameTooLong: `O nome pode ter no máximo ${limits.nameGraphemes} caracteres.`,
    renameFailed: (reason) => `O nome não foi alterado. ${reason}`,
    copyLink: (hashtag) => `Copiar link de ${hashtag}`,
    linkFeedback: {
      copied: 'Link copiado',
      failed: 'O navegador não permitiu copiar. Use a barra de endereço.',
    },
    close: 'Encerrar sessão',
    closingWithTasks: {
      title: 'Cancelar as tarefas não concluídas?',
      consequence:
        'Encerrar esta sessão cancela essas tarefas. O que os agentes escreveram é mantido, e elas podem ser retomadas quando a sessão for reaberta.',
      confirm: 'Cancelar tarefas e encerrar',
    },
    wasClosed: (label) => `Sessão encerrada: ${label}`,
    undo: 'Desfazer',
    moreActions: 'Mais ações',
    pin: 'Fixar sessão',
    unpin: 'Desafixar sessão',
    exportAs: { markdown: 'Exportar como Markdown', json: 'Exportar como JSON' },
    reopen: 'Reabrir sessão',
    delete: 'Excluir sessão',
    deleting: (label) => ({
      title: `Excluir ${label}?`,
      consequence:
        'As mensagens e os eventos serão apagados para sempre, e o trabalho das tarefas sem merge será descartado.',
      confirm: 'Excluir sessão',
    }),
  },
  conversation: {
    transcript: 'Histórico da conversa',
    empty: {
      consultiva: {
        title: 'Pergunte sobre o código',
        description:
          'O Consultor lê a branch, o commit ou o pull request que você escolher abaixo, e cita as linhas em que se baseia. Nada nesta sessão pode alterar seu repositório.',
      },
      criativa: {
        title: 'O que você quer construir?',
        description:
          'Descreva sua ideia abaixo e inicie a ideação. O Criativo lê o código e propõe um plano para os agentes dev construírem. Para uma mudança pequena, “Construir já” dispensa o plano.',
      },
    },
    deeds: {
      'message.sent': (name) => name,
      'ideation.started': (name) => `${name} iniciou a ideação`,
      'turn.retried': (name) => `${name} perguntou de novo`,
      'note.added': (name) => `${name} adicionou uma nota`,
      'execution.activated': (name) => `${name} ativou a execução`,
      'session.closed': (name) => `${name} encerrou a sessão`,
      'session.reopened': (name) => `${name} reabriu a sessão`,
      'session.promoted': (name) => `${name} continuou esta conversa na sessão criativa`,
      'history.forked': (name) => `${name} bifurcou esta sessão de`,
      'promotion.received': (name) => `${name} copiou a conversa de`,
      'questions.answered': (name) => `${name} respondeu`,
      'plan.accepted': (name) => `${name} começou a construir. As tarefas estão em`,
      'plan.received': (name) => `${name} adicionou as tarefas de um plano de`,
      'execution.delivered': (name) => `${name} entregou`,
      'workstream.requested': (name) => `${name} pediu para construir isto agora`,
      'workstream.shipped': () => 'Incorporada:',
      'workstream.abandoned': (name) => `${name} abandonou`,
      'workstream.reopened': (name) => `${name} reabriu`,
      'breaker.tripped': () => 'Três tarefas seguidas foram bloqueadas, então nenhuma outra começa',
      'breaker.reset': (name) => `${name} liberou as tarefas`,
      'task.created': (name) => `${name} adicionou a tarefa`,
      'task.retried': (name) => `${name} pediu ao agente para continuar`,
      'task.submitted': () => 'Pronta para revisão',
      'task.changes_requested': (name) => `${name} pediu alterações`,
      'task.merge_requested': (name) => `${name} pediu o merge`,
      'task.merged': () => 'Merge feito na frente de trabalho',
      'task.edited': (name) => `${name} editou`,
      'task.restored': (name) => `${name} voltou para`,
      'task.review_requested': (name) => `${name} consultou o Revisor`,
      'task.reviewed': () => 'O parecer do Revisor está em Alterações',
      'task.reverted': (name) => `${name} reverteu a tarefa`,
      'task.blocked': () => 'Bloqueada',
      'task.cancelled': (name) => `${name} cancelou a tarefa`,
    },
    checksFirst: 'O Rumo verifica a frente de trabalho antes da entrega',
    pullRequest: {
      open: (number) => `Pull request #${number} aberto para`,
      merged: (number) => `Merge feito no pull request #${number} de`,
      closed: (number) => `Fechado sem merge o pull request #${number} de`,
    },
    feedback: (amount) =>
      amount === 1
        ? 'Chegou um comentário ou verificação com falha para'
        : `Chegaram ${format.number(amount)} comentários ou verificações com falha para`,
    proposedMessage: 'Mensagem de commit proposta',
    returned: {
      check_failed: 'A falha foi devolvida ao agente',
      conflict: 'Há conflito com trabalho integrado depois, então a tarefa voltou ao agente',
      conflict_unresolved: 'Ainda há marcadores de conflito, então a tarefa voltou ao agente',
    },
    decisions: {
      approve: (name) => `${name} aprovou o comando`,
      deny: (name) => `${name} negou o comando`,
      always: (name) => `${name} permitiu o comando de agora em diante`,
    },
    alwaysAllowed: 'Este comando é sempre permitido no projeto',
    outcomes: {
      stopped: 'Parado.',
      interrupted: 'Interrompido: o Rumo ou seu motor parou durante este turno.',
      failed: 'Este turno falhou.',
    },
    earlier: 'Mostrar mensagens anteriores',
    later: 'Mostrar mensagens seguintes',
    jumpToLatest: 'Ir para a mais recente',
    copyMessage: 'Copiar mensagem',
    copyMessageLink: 'Copiar link da mensagem',
    steps: (amount, failed) =>
      `${count(amount, 'chamada')} de ferramenta${failed > 0 ? `, ${count(failed, 'falhou', 'falharam')}` : ''}`,
    leftOut: { part: 'Anexado em parte', all: 'Sem espaço para anexar' },
    notFound: (names) =>
      `Não anexado, pois este projeto não tem tal arquivo commitado ou sessão: ${format.list(names)}`,
    notRead: 'Não foi possível ler',
    issuesNotRead: (urls) =>
      `Não foi possível anexar: ${format.list(urls)}. O Rumo lê issues do repositório deste projeto, com o token de “Pull requests” nas configurações dele.`,
    notLookedUp: (amount) =>
      `A mensagem tem menções demais. Ficaram sem anexar, no fim dela: ${format.number(amount)}.`,
    attached: 'Anexos',
    replied: (agent, reply) => `${agent} respondeu: ${reply}`,
    turnEnded: 'O turno terminou.',
    waitsFor: {
      step: 'O agente lê isto antes do próximo passo',
      turn: 'Na fila, após o turno atual',
      start: 'Aguardando início',
      approval: 'Aguardando aprovação',
    },
    waiting: 'Iniciando…',
    working: 'Trabalhando…',
    reasoning: 'Raciocínio',
    modelWait: {
      retry: (time) => `O modelo não pode responder agora. O Rumo tenta de novo às ${time}.`,
      silent: (time) => `O modelo está em silêncio. O Rumo espera por ele até ${time}.`,
    },
    nudged: {
      no_verdicts: 'O Rumo pediu ao Revisor o seu parecer',
      no_change: 'O Rumo avisou ao agente que nenhum arquivo mudou',
      call_as_text: 'O Rumo pediu ao agente que chame a ferramenta, em vez de escrever a chamada',
      repeating: 'O Rumo avisou ao agente que ele está se repetindo',
      cut_off: 'O Rumo avisou ao agente que a resposta era longa demais e foi cortada',
      left_out: 'O Rumo avisou ao agente que alguns arquivos ficaram fora da alteração',
    },
    historySummarized: 'Os passos anteriores foram resumidos para caber no contexto',
    historyDropped:
      'Os turnos anteriores não cabem mais no contexto do modelo e não puderam ser resumidos, então ele não os vê.',
    staleCopy: (reason) =>
      `O fetch do repositório falhou, então este turno leu uma cópia anterior. ${reason}`,
    readAt: (branch, commit) => `${branch} em ${commit}`,
    retry: 'Tentar novamente',
    readOnly:
      'Você é leitor neste projeto. Para participar, peça o papel de desenvolvedor a um mantenedor.',
    closed: 'Esta sessão está encerrada. Reabra-a para continuar.',
    eventLog: 'Log de eventos',
    earlierEvents: 'Mostrar eventos anteriores',
    noEvents: 'Nada aconteceu nesta sessão ainda.',
  },
  destination: {
    inNew: (branch) => `Vai para uma nova frente de trabalho, a partir de ${branch}`,
    inExisting: (title) => `Vai para a frente de trabalho “${title}”`,
  },
  composer: {
    label: 'Mensagem',
    placeholder: {
      consultiva: 'Pergunte sobre o código…',
      criativa: 'Responda ao Criativo…',
      task: 'Escreva para o agente dev…',
    },
    ideaPlaceholder: 'Descreva sua ideia…',
    send: 'Enviar',
    startIdeation: 'Iniciar ideação',
    buildNow: 'Construir já',
    tooLongToBuild: (excess) =>
      `O texto tem ${count(excess, 'caractere')} além do que cabe em uma tarefa. Encurte-o ou peça um plano ao Criativo.`,
    stop: 'Parar',
    suggestions: { session: 'Sessões', file: 'Arquivos' },
    unsent: {
      tooOld: 'Ela esperou um dia. Confira se não acabou chegando.',
      waiting: 'Aguardando envio. Será enviada quando o Rumo voltar.',
      onItsWay: 'A caminho. O Rumo ainda não respondeu.',
      tooLateToDiscard: 'A mensagem já estava a caminho, então ainda pode chegar e ser respondida.',
      refused: (reason) => `Não enviada. ${reason}`,
      kept: 'Você digitou isto aqui antes. Esta aba guarda o texto até você descartá-lo.',
      discard: 'Descartar',
    },
    tooLong: (excess) =>
      `O texto tem ${count(excess, 'caractere')} além do limite de ${format.number(limits.messageCharacters)}. Encurte-o ou envie em partes.`,
  },
  tools: {
    runInBackground: 'Executar em segundo plano',
    endCommand: 'Encerrar comando',
    names: {
      list_files: 'Listar arquivos',
      read_file: 'Ler',
      search: 'Buscar',
      git_log: 'Histórico',
      git_show: 'Ver commit',
      git_diff: 'Ver alterações',
      git_blame: 'Autoria',
      ask_questions: 'Fazer perguntas',
      submit_review: 'Dar o parecer',
      propose_plan: 'Propor um plano',
      write_file: 'Gravar',
      edit_file: 'Editar',
      run_command: 'Executar',
      watch_command: 'Acompanhar comando',
      save_changes: 'Salvar alterações',
      update_checklist: 'Atualizar checklist',
    },
    failed: 'falhou',
    noResult: 'Sem resultado.',
  },
  file: {
    at: (commit, lines) => `No commit ${commit} · ${count(lines, 'linha')}`,
    cited: (line) => `Linha ${line}`,
    noSuchLine: (line) => `A resposta cita a linha ${line}, que não existe neste arquivo.`,
    noSuchFile: 'arquivo inexistente',
    beforeChange: 'antes da alteração',
    noSuchLines: (lines) => `o arquivo tem ${count(lines, 'linha')}`,
    askAbout: (first, last) =>
      last > first
        ? `Perguntar sobre as linhas ${first}–${last}`
        : `Perguntar sobre a linha ${first}`,
    askAboutFile: 'Perguntar sobre este arquivo',
    selectLine: (line) => `Selecionar a linha ${line}`,
  },
};
