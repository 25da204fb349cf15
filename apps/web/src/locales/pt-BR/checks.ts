import type { checks as English } from '../en/checks.ts';
import { format } from './format.ts';

export const checks: typeof English = {
  checks: {
    inputs: 'Arquivos de que a preparação depende',
    inputsHint:
      'Um nome ou glob por linha. A preparação só roda de novo quando um deles muda. Sem nenhum, roda a cada alteração.',
    noInputsSuggested:
      'O Rumo não sugere nenhum aqui, pois esta preparação pode compilar a partir de qualquer arquivo.',
    fillIn: 'Preencher com a sugestão',
    downloadLog: 'Baixar o log completo',
    checkAgain: 'Verificar de novo',
    failsByHand:
      'A verificação falha depois de uma alteração feita à mão. Edite de novo, volte a um ponto de retorno ou peça ao agente que corrija.',
    baseFails: 'A verificação falha do mesmo jeito sem esta alteração.',
    baseFailsOtherwise:
      'A verificação também falha sem esta alteração, mas estas falhas são novas:',
    changedNothing: 'O agente não alterou mais nada e disse:',
    maintainerMayMerge: 'Um mantenedor pode fazer o merge mesmo assim.',
    mergePast: 'Fazer merge mesmo assim',
    mergingPast: {
      title: 'Fazer merge com a verificação falhando?',
      consequence:
        'Uma verificação que já falha pode esconder um defeito novo. Fica registrado na sessão que você fez o merge mesmo assim.',
      confirm: 'Fazer merge mesmo assim',
    },
    addsFailures:
      'Esta alteração traz falhas que a base não tem. O log da sessão registra que você fez o merge mesmo assim.',
    mergedPast: (name) => `${name} pediu o merge, apesar da falha na verificação`,
    returnedWithBase: 'A base falha do mesmo jeito. O agente foi avisado das duas falhas',
  },
  trial: {
    start: 'Testar os dois na branch base',
    hint: 'Executa o que está digitado acima. Não salva nada nem chama um modelo.',
    waiting: 'Iniciando',
    at: (commit) => `Testado em ${commit}`,
  },
  hosts: {
    title: 'Hosts permitidos',
    hint: 'Agentes e verificações acessam estes sem perguntar, para que uma tarefa possa adicionar uma dependência. Um agente também pode enviar seu código a eles.',
    field: 'Host',
    fieldHint: 'Um nome, com ou sem porta. *.example.com permite todos os nomes sob example.com.',
    add: 'Permitir host',
    setupReached: (hosts) => `A preparação deste projeto acessou ${format.list(hosts)}.`,
    allowAll: (amount) => (amount === 1 ? 'Permitir' : 'Permitir todos'),
    refused: (hosts) => `Esta tarefa teve a conexão com ${format.list(hosts)} recusada.`,
    allow: (host) => `Permitir ${host}`,
    risk: 'Permita apenas um host a que você confiaria este código.',
    askMaintainer: 'Um mantenedor pode permitir hosts nas configurações do projeto.',
  },
};
