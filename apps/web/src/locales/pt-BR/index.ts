import type { Catalogue } from '../use-text.ts';
import { checks } from './checks.ts';
import { diff } from './diff.ts';
import { engines } from './engines.ts';
import { evidence } from './evidence.ts';
import { blockers, failures } from './failures.ts';
import { count, format } from './format.ts';
import { fieldError, problem } from './problems.ts';
import { messages } from './messages.ts';
import { mcp } from './mcp.ts';
import { oidc } from './oidc.ts';
import { previews } from './previews.ts';
import { projects } from './projects.ts';
import { sessions } from './sessions.ts';
import { settings } from './settings.ts';
import { work } from './work.ts';
import { workspace } from './workspace.ts';
import { workstreams } from './workstreams.ts';

export const catalogue: Catalogue = {
  language: 'pt-BR',
  common: {
    product: 'Rumo',
    documentTitle: (page) => `${page} – Rumo`,
    backToDashboard: 'Voltar ao painel',
    loading: 'Carregando',
    reconnecting: 'A conexão caiu. Reconectando…',
    skipToContent: 'Pular para o conteúdo',
    cancel: 'Cancelar',
    close: 'Fechar',
    dismiss: 'Dispensar',
    save: 'Salvar',
    saved: 'Salvo',
    edit: 'Editar',
    editNamed: (name) => `Editar ${name}`,
    removeNamed: (name) => `Remover ${name}`,
    copy: 'Copiar',
    copyCode: 'Copiar código',
    copyFeedback: {
      copied: 'Copiado',
      failed: 'O navegador não permitiu copiar. Selecione o texto.',
    },
    notANumber: 'Deve ser um número, como 2,5 ou 1.000 ou 32k.',
    tryAgain: 'Tentar novamente',
    unreachable: 'O Rumo não respondeu. Verifique se ele está rodando e tente novamente.',
    problem,
    fieldError,
  },
  format,
  justNow: 'agora mesmo',
  usage: {
    total({ inputTokens, outputTokens, cost }) {
      const amount = inputTokens + outputTokens;
      if (amount === 0) return '';
      return cost === null
        ? count(amount, 'token usado', 'tokens usados')
        : `${count(amount, 'token')} · ${format.dollars(cost)}`;
    },
    cap: ({ unit, used, limit }) =>
      unit === 'cost'
        ? `${format.dollars(used)} de ${format.dollars(limit)} gastos.`
        : `${format.number(used)} de ${format.number(limit)} ${unit === 'steps' ? 'passos' : 'tokens'} usados.`,
    split: ({ inputTokens, outputTokens }) =>
      inputTokens + outputTokens > 0
        ? `${count(inputTokens, 'token')} de entrada, ${format.number(outputTokens)} de saída`
        : '',
  },
  crash: {
    title: 'Não foi possível exibir esta página',
    description:
      'O Rumo pode ter sido atualizado ou parado depois que esta aba foi aberta. Nada do que você salvou se perdeu.',
    reload: 'Recarregar',
  },
  notFound: {
    page: 'Página não encontrada',
    project: 'Projeto não encontrado',
    session: 'Sessão não encontrada',
    description:
      'Confira o endereço. Se estiver certo, o item foi excluído ou um mantenedor do projeto precisa adicionar você.',
  },
  ...settings,
  ...projects,
  ...sessions,
  ...messages,
  failures,
  blockers,
  engines,
  evidence,
  mcp,
  ...work,
  ...checks,
  ...diff,
  ...workspace,
  ...workstreams,
  ...previews,
  oidc,
};
