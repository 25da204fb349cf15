import type { evidence as English } from '../en/evidence.ts';
import { format } from './format.ts';

export const evidence: typeof English = {
  title: 'O que o Rumo constatou',
  onCommit: (commit) => `no commit ${commit}`,
  asked: 'O que foi pedido',
  criteria: 'Critérios de aceitação',
  account: 'O relato do agente',
  accountIsWord: 'Palavra dele, não verificada',
  accountIsOlder: 'Palavra dele, de antes de uma pessoa alterar os arquivos',
  showAll: 'Mostrar tudo',
  showLess: 'Mostrar menos',
  andMore: (amount) => `e mais ${format.number(amount)}`,
  check: {
    passes: 'A verificação do projeto passa com a alteração.',
    fails: 'A verificação do projeto falha com a alteração.',
    running: 'A verificação do projeto está rodando.',
    notYet: 'A verificação do projeto não rodou nestes arquivos.',
  },
  tests: {
    fail_without_change: {
      says: 'Os testes alterados falham sem a alteração.',
      means:
        'A verificação falha quando só eles são aplicados, portanto dependem dela. Isso não mostra que testam a coisa certa.',
    },
    pass_without_change: {
      says: 'Os testes alterados passam também sem a alteração.',
      means: 'Portanto, não mostram que ela faz alguma coisa.',
    },
    only_tests: { says: 'Só testes foram alterados.', means: '' },
    none: { says: 'Nenhum arquivo de teste foi adicionado ou editado.', means: '' },
    pending: { says: 'O Rumo ainda vai rodar os testes alterados sem a alteração.', means: '' },
    unknown: { says: 'Não se sabe se os testes alterados dependem da alteração.', means: '' },
  },
  unknownBecause: {
    no_check: 'O projeto não tem uma verificação com que rodá-los.',
    base_fails:
      'A verificação falha sem nada desta alteração, então mais uma falha não mostraria nada.',
    timed_out: 'Sem a alteração, a verificação não terminou a tempo.',
    no_sandbox: 'O Rumo só os roda em um sandbox, e a máquina que executou a tarefa não tem um.',
    not_run: 'O Rumo os roda sempre que a verificação passa.',
  },
  outputWith: 'Saída com a alteração',
  outputWithout: 'Saída sem a alteração',
  noFlags: 'Nenhum alerta.',
  flags: {
    secret: 'Isto parece um segredo.',
    test_skipped: 'Um teste é pulado, então a verificação não o roda mais.',
    test_removed: 'Um teste foi removido.',
    check_changed: 'A própria verificação, ou o CI, foi alterada.',
    dependency_changed: 'Uma dependência foi alterada.',
    large_file: 'Há um arquivo grande.',
  },
  heldByFlag: 'Neste projeto, um alerta impede o merge sem revisão.',
  askReviewer: 'Consultar o Revisor',
  reviewing: 'O Revisor está lendo a alteração',
  reviewUnfinished: 'O Revisor terminou sem dar seu parecer.',
  verdictsBy: (model) =>
    `São opiniões do Revisor (${model}). O Rumo só conferiu que as linhas existem.`,
  verdicts: { met: 'Atendido:', not_met: 'Não atendido:', unclear: 'Incerto:' },
  findings: 'Apontamentos do Revisor',
  addComment: 'Adicionar como comentário',
  commentAdded: 'Adicionado como comentário',
  settings: {
    autoMergeHint:
      'Um teste que não prova nada, por passar também sem a alteração, não impede o merge.',
    holdOnFlags: 'Mas não quando a alteração tiver um alerta',
    autoReview:
      'Pedir ao Revisor que avalie toda tarefa. O merge sem revisão passa a exigir todos os critérios atendidos',
    testFiles: 'Arquivos que são testes',
    testFilesHint:
      'Um nome ou glob por linha. Sem nenhum, o Rumo segue as convenções usuais de JavaScript, Python, Go, Rust, Java e Ruby.',
  },
};
