import { type FieldError, limits, type Problem, type ProblemCode } from '@rumo/contract';
import { hasOwnDetail } from '../has-own-detail.ts';
import { count, format } from './format.ts';

const problems = {
  invalid_request: 'Há dados inválidos. Corrija-os e tente novamente.',
  malformed_json: 'O Rumo não conseguiu ler a requisição. Recarregue a página e tente novamente.',
  unauthenticated: 'Você não está conectado. Entre para continuar.',
  wrong_credentials:
    'O e-mail e a senha não correspondem a uma conta ativa. Tente novamente ou peça a um administrador para redefinir a senha.',
  forbidden:
    'Você não tem permissão para isso. Peça a um mantenedor do projeto ou a um administrador.',
  foreign_origin:
    'O Rumo não aceita requisições deste endereço. Para permitir, defina-o em RUMO_PUBLIC_URL.',
  setup_link_invalid:
    'Este link já foi usado ou substituído. Entre na sua conta, ou reinicie o Rumo e abra o link que ele exibir.',
  not_found: 'Este item não existe ou você não tem acesso a ele. Confira o endereço.',
  email_taken: 'Este e-mail já pertence a uma conta. Use outro.',
  last_admin: 'Este é o único administrador. Antes, torne outra pessoa administradora.',
  last_maintainer:
    'Este é o único mantenedor com conta ativa. Antes, torne outra pessoa mantenedora.',
  only_copy:
    'O Rumo tem a única cópia deste repositório ou de trabalho ainda não entregue. Antes de excluir, clone o repositório, faça a entrega ou baixe os patches.',
  session_consultative:
    'Esta sessão é consultiva: só responde a perguntas, e o tipo dela nunca muda. Para construir algo, continue como sessão criativa.',
  session_closed: 'Esta sessão está encerrada. Reabra-a para continuar.',
  session_active: 'Só é possível excluir uma sessão encerrada. Encerre-a primeiro.',
  execution_exists:
    'Este projeto já tem uma sessão de execução, e só pode ter uma. Trabalhe nela ou encerre-a primeiro.',
  ideation_not_started:
    'A ideação ainda não começou. Escolha “Iniciar ideação”, com este texto se quiser.',
  ideation_already_started: 'A ideação já começou nesta sessão. Envie uma mensagem.',
  nothing_to_retry:
    'Só é possível repetir um último turno não concluído ou uma tarefa bloqueada ou cancelada. Envie uma mensagem.',
  session_creative: 'Esta sessão já é criativa. Continue nela.',
  no_questions: 'Nenhuma pergunta aguarda resposta. Envie uma mensagem.',
  no_plan: 'O Criativo ainda não propôs um plano aqui. Peça um a ele.',
  plan_outdated: 'Há uma versão mais recente deste plano. Leia-a primeiro.',
  no_execution_session:
    'Este projeto não tem sessão de execução. Aceite um plano ou ative a execução em uma sessão criativa.',
  tasks_unfinished:
    'Esta sessão tem tarefas não concluídas. Conclua-as ou cancele-as antes de encerrá-la.',
  task_finished:
    'Esta tarefa já foi integrada ou cancelada. Adicione outra ou, se foi cancelada, tente-a novamente.',
  not_in_review: 'Esta tarefa não está em revisão. Aguarde até que esteja.',
  review_outdated: 'A tarefa mudou desde esse commit. Revise o diff novamente.',
  approval_decided: 'Este pedido não aguarda mais uma decisão. Veja o resultado na tarefa.',
  base_conflict:
    'A branch base alterou linhas que este trabalho também altera. Uma tarefa está resolvendo isso: revise-a, faça o merge e depois entregue.',
  nothing_to_deliver:
    'Nenhuma tarefa integrada traz algo que falte na branch base. Faça o merge de uma tarefa primeiro.',
  workstream_closed:
    'Esta frente de trabalho já foi incorporada ou abandonada. Comece outra ou, se foi abandonada, reabra-a.',
  default_workstream:
    'A frente de trabalho padrão não tem branch própria nem pull request, e não pode ser abandonada. Use uma nova frente de trabalho.',
  already_delivered:
    'Esta frente de trabalho já foi entregue, então a branch e a branch base não mudam mais. Para usar outras, comece uma nova.',
  not_merged: 'Só é possível reverter uma tarefa integrada. Para desistir desta, cancele-a.',
  revert_conflict:
    'Um trabalho posterior alterou as mesmas linhas. Reverta-o primeiro, ou adicione uma tarefa que desfaça esta.',
  not_checked:
    'Este trabalho ainda não passou na verificação, e nada foi entregue. Abra a tarefa de verificação e, se ela falhou, tente-a novamente para que um agente corrija.',
  no_forge:
    'Este projeto não está conectado a uma plataforma. Um mantenedor pode conectá-lo em “Pull requests”, nas configurações do projeto.',
  no_pull_request: 'Esta frente de trabalho ainda não tem pull request. Abra um primeiro.',
  pull_request_closed:
    'O pull request não está mais aberto. Reabra-o na plataforma ou comece outra frente de trabalho.',
  no_feedback:
    'Nenhum comentário ou verificação com falha aguarda resposta. Para outra mudança, adicione uma tarefa.',
  push_refused:
    'O repositório recusou o push, e nada se perdeu. Confira a permissão de escrita do token, as branches protegidas e as regras de push, e entregue novamente.',
  forge_token_refused:
    'A plataforma recusou o token: ele pode ter expirado ou não ter alguma permissão. Substitua-o em “Pull requests”, nas configurações do projeto.',
  forge_refused:
    'A plataforma recusou o pedido, e nada se perdeu. Corrija o que ela aponta e tente novamente.',
  forge_rate_limited:
    'O token atingiu o limite de requisições da plataforma. Aguarde e tente novamente.',
  forge_unavailable:
    'A plataforma não respondeu, e nada se perdeu. Tente novamente em instantes; se persistir, confira a URL da API.',
  oidc_unavailable: 'Não foi possível usar este provedor. Confira o emissor.',
  no_preview_command:
    'Este projeto não tem comando de prévia. Um mantenedor pode defini-lo nas configurações do projeto.',
  no_preview_address:
    'Neste servidor, as prévias precisam de nomes de host próprios. Um administrador pode definir RUMO_PREVIEW_URL.',
  nothing_to_preview: 'Esta tarefa não começou, então ainda não tem arquivos.',
  too_many_previews: `Este servidor já executa ${limits.previewsInAll} prévias, que é o limite. Pare uma ou tente mais tarde.`,
  preview_unavailable: 'Esta prévia não está respondendo. Veja o log dela.',
  queue_full: `A fila está cheia: o limite é de ${limits.queuedTurns} mensagens em espera e de ${limits.openTasks} tarefas não concluídas por projeto. Aguarde o agente ou pare-o, ou conclua ou cancele tarefas.`,
  too_many_pins: `Você já tem ${limits.pinnedSessions} sessões fixadas. Desafixe uma primeiro.`,
  stale_run: 'Esta execução já terminou. Recarregue a página para ver o estado atual.',
  file_empty: 'O arquivo está vazio.',
  file_too_large: `O arquivo passa de ${limits.attachmentBytes / 1024 / 1024} MB. Envie um menor, ou só a parte que importa.`,
  file_unsupported:
    'O arquivo não é uma imagem (PNG, JPEG, GIF ou WebP), um PDF nem texto. Salve-o em um desses formatos.',
  body_too_large: `O conteúdo passa de ${format.number(limits.bodyBytes)} bytes. Envie menos.`,
  unsupported_media_type:
    'A requisição não chegou como JSON em UTF-8. Recarregue a página e tente novamente.',
  idempotency_key_reused:
    'O identificador desta requisição já foi usado em outra. Recarregue a página e tente novamente.',
  repository_unavailable:
    'Não foi possível acessar o repositório. Confira o endereço e as permissões.',
  file_unreadable: 'Não é possível exibir este arquivo. Abra-o na sua cópia local.',
  rate_limited: 'Foram feitas tentativas demais. Aguarde um minuto e tente novamente.',
  database_unavailable:
    'O Rumo não consegue acessar o banco de dados agora. Tente novamente em instantes.',
  storage_full:
    'O disco do servidor está cheio, e isto não foi salvo. Libere espaço nele e tente novamente.',
  internal_error: 'Ocorreu um erro no Rumo. Tente novamente; se persistir, veja o log do servidor.',
} satisfies Record<ProblemCode, string>;

const faults = {
  required: () => 'Preencha este campo.',
  too_short: (limit) => `Use pelo menos ${count(limit, 'caractere')}.`,
  too_long: (limit) => `Use no máximo ${count(limit, 'caractere')}.`,
  too_small: (limit) => `O mínimo é ${format.number(limit)}.`,
  too_big: (limit) => `O máximo é ${format.number(limit)}.`,
  not_a_number: () => 'Informe um número válido.',
  not_an_email: () => 'Informe um endereço de e-mail válido.',
  not_an_address: () => 'Informe um endereço http ou https, sem senha nem parâmetros de consulta.',
  not_a_host: () => 'Informe um host, como packages.example.com.',
  not_a_domain: () => 'Informe um domínio, como example.com, sem nome de usuário nem *.',
  not_https: () => 'Informe um endereço https.',
  not_a_key: () => 'A chave só pode ter caracteres ASCII visíveis. Copie-a novamente.',
  enter_again: () => 'Informe a chave novamente ao mudar o servidor ou o comando.',
} satisfies Record<NonNullable<FieldError['code']>, (limit: number) => string>;

/** Faults that come without a code, in fields that have only one such fault. */
const faultsByField = new Map([
  ['email', problems.email_taken],
  ['currentPassword', 'Esta não é a sua senha atual.'],
  ['baseBranch', 'Informe uma branch que exista no repositório.'],
]);

const withDetail = (message: string, detail: string): string => `${message} Detalhes: ${detail}`;

export function fieldError({ field, code, limit = 0, message }: FieldError): string {
  if (code) return faults[code](limit);
  if (field === 'source') return withDetail(problems.repository_unavailable, message);
  return faultsByField.get(field) ?? withDetail('Este valor não foi aceito.', message);
}

export function problem({ code, detail, errors }: Problem): string {
  if (code === 'invalid_request' && errors?.length)
    return errors.map((error) => `${error.field}: ${fieldError(error)}`).join(' ');
  if (hasOwnDetail(code)) return withDetail(problems[code], detail);
  // A server that was updated since this tab was opened may send a code that is not listed.
  return problems[code] ?? detail;
}
