import type { workstreams as English } from '../en/workstreams.ts';
import { count, format } from './format.ts';

export const workstreams: typeof English = {
  workstreams: {
    one: 'Frente de trabalho',
    defaultTitle: 'Frente de trabalho padrão',
    statuses: { shipped: 'Incorporada', abandoned: 'Abandonada' },
    progress: (merged, total) =>
      total === 0
        ? 'Nada integrado'
        : `${format.number(merged)} de ${count(total, 'tarefa integrada', 'tarefas integradas')}`,
    waiting: (amount) => `${format.number(amount)} aguardando`,
    undelivered: (amount) => `${format.number(amount)} a entregar`,
    delivered: 'Entregue',
    finished: (amount) => `Incorporadas e abandonadas (${format.number(amount)})`,
    views: 'Abas desta frente de trabalho',
    overview: 'Visão geral',
    wholeDiff: 'Diff completo',
    noChanges: {
      title: 'Nada para mostrar',
      description: 'As alterações das tarefas integradas aparecem aqui.',
    },
    newOne: 'Uma nova frente de trabalho',
    newHint: 'Cada frente de trabalho é entregue sozinha, em uma branch própria.',
    title: 'Título',
    branch: 'Branch',
    branchHint: 'Pode ser alterada até a primeira entrega.',
    baseBranch: 'Branch base',
    edit: 'Editar frente de trabalho',
    origin: 'Onde começou',
    issue: 'Issue',
    abandon: 'Abandonar',
    abandoning: (title) => ({
      title: `Abandonar “${title}”?`,
      consequence:
        'As tarefas não concluídas são canceladas. Todo o trabalho é mantido, e você pode reabri-la. A branch e o pull request, se houver, ficam como estão.',
      confirm: 'Abandonar',
    }),
    reopen: 'Reabrir',
    isAbandoned: 'Esta frente de trabalho foi abandonada. Todo o trabalho foi mantido.',
    isShipped: (base) => `Este trabalho foi incorporado: já está na branch ${base}.`,
    takeBack: 'Reverter',
    takingBack: (title) => ({
      title: `Reverter “${title}”?`,
      consequence:
        'A alteração sai da frente de trabalho. O que já foi entregue só muda na próxima entrega. O trabalho é mantido, e você pode tentar novamente.',
      confirm: 'Reverter',
    }),
    takenBack: 'Revertida',
    isTakenBack:
      'Esta tarefa foi integrada e depois revertida. O que ela mudou continua em Alterações.',
  },
  shipping: {
    message: 'Mensagem do commit',
    deliver: 'Fazer merge e entregar',
    open: 'Fazer merge e abrir pull request',
    update: 'Fazer merge e atualizar pull request',
    underWay: 'Entregando. Se a verificação precisar rodar, isto leva o tempo dela.',
    failed: 'A tarefa foi integrada, mas o restante não deu certo.',
  },
  delivery: {
    title: 'Entrega',
    ready: (tasks) => `${count(tasks, 'tarefa aguarda', 'tarefas aguardam')} entrega.`,
    addsBranch: 'A entrega adiciona uma nova branch ao repositório.',
    needsMaintainer: 'Um mantenedor pode entregar.',
    notInBase: (base) => `O que ainda não está na branch ${base}`,
    files: (amount) => count(amount, 'arquivo'),
    conflicts:
      'Este trabalho conflita com a branch base. Ao entregar, o Rumo primeiro cria uma tarefa que resolve isso.',
    merged: (base) => `Já foi integrada à branch ${base}.`,
    nothingNew: 'Todo o trabalho integrado já foi entregue.',
    deliver: 'Entregar',
    patch: 'Baixar patch',
    delivered: 'Entregue',
    toMerge: (base) => `Para fazer o merge, execute isto na branch ${base} da sua cópia local:`,
    toClone: (base) => `Também está na branch ${base}. No servidor, clone o projeto com:`,
    compare: 'Abrir um pull request',
    checked: (passed, commit) => `A verificação ${passed ? 'passou' : 'falhou'} em ${commit}:`,
    unchecked: (commit) =>
      `O commit mais recente, ${commit}, não foi verificado. A entrega o verifica antes.`,
    passesCheck: 'A verificação agora passa, então a frente de trabalho pode ser entregue.',
    failsCheck: 'A frente de trabalho, como está, não passa na verificação.',
    retryFixes: 'Tente novamente para que um agente a corrija.',
    allowing: {
      title: 'Permitir a entrega com a verificação falhando?',
      consequence:
        'A frente de trabalho poderá ser entregue como está. O registro da sessão guarda que você permitiu.',
      confirm: 'Permitir a entrega',
    },
    noForge: 'O Rumo pode abrir o pull request e acompanhar suas verificações e revisões.',
    connectForge: 'Conecte a plataforma nas configurações do projeto',
  },
  pullRequests: {
    numbered: (number) => `Pull request #${number}`,
    states: { open: 'Aberto', draft: 'Rascunho', merged: 'Integrado', closed: 'Fechado' },
    open: 'Abrir pull request',
    update: 'Atualizar pull request',
    title: 'Título',
    body: 'Descrição',
    bodyHint: 'Markdown. O Rumo nunca sobrescreve o que você editar, aqui ou na plataforma.',
    draft: 'Abrir como rascunho',
    refresh: 'Recarregar',
    isClosed:
      'Este pull request foi fechado sem merge. Reabra-o na plataforma para continuar, ou abandone a frente de trabalho.',
    unread: 'O Rumo não conseguiu ler o pull request, então isto pode estar desatualizado.',
    settings: 'Configurações do projeto',
    failedChecks: 'Verificações com falha',
    otherChecks: (counts) => `Verificações: ${counts.join(', ')}`,
    checkCounts: {
      pending: (amount) => count(amount, 'pendente'),
      passed: (amount) => count(amount, 'passou', 'passaram'),
      skipped: (amount) => count(amount, 'ignorada'),
    },
    checkStatuses: {
      pending: 'Pendente',
      passed: 'Passou',
      failed: 'Falhou',
      skipped: 'Ignorada',
    },
    comments: 'Revisões e comentários',
    verdicts: { approved: 'Aprovou', changes_requested: 'Pediu alterações' },
    resolved: 'Resolvido',
    quiet: 'Ainda não há verificações nem comentários.',
    feedback: (comments, failedChecks) =>
      format.list(
        [
          comments > 0 ? count(comments, 'comentário') : '',
          failedChecks > 0
            ? count(failedChecks, 'verificação com falha', 'verificações com falha')
            : '',
        ].filter(Boolean),
      ),
    waits: (feedback) => `Ainda por atender: ${feedback}.`,
    address: 'Atender ao feedback',
    addressHint: 'Uma só tarefa recebe tudo. Antes, dispense o que não pede alteração.',
    dismiss: (what) => `Dispensar: ${what}`,
    hasFeedback: 'Um pull request recebeu feedback.',
  },
};
