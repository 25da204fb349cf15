import type { blockers as EnglishBlockers, failures as English } from '../en/failures.ts';

export const failures: typeof English = {
  no_connection:
    'Nenhum modelo está conectado. Um administrador pode adicionar uma conexão em Configurações; depois, tente novamente.',
  no_model: 'A conexão não indica um modelo. Um administrador pode escolher um em Configurações.',
  key_refused:
    'O servidor do modelo recusou a chave de API. Um administrador pode corrigi-la em Configurações.',
  model_not_found:
    'O servidor não conhece este modelo. Um administrador pode conferir o nome dele e o endereço do servidor em Configurações.',
  rate_limited:
    'O servidor do modelo está limitando as requisições, ou a conta está sem créditos. Aguarde um pouco e tente novamente.',
  unreachable:
    'Não foi possível acessar o servidor do modelo. Verifique se ele está rodando e se o endereço está certo.',
  stream_cut:
    'A conexão com o modelo caiu no meio da resposta. Tente novamente para recebê-la inteira.',
  timed_out:
    'O servidor do modelo ficou tempo demais sem responder. Verifique se ele está rodando e tente novamente. Um administrador pode aumentar a espera na conexão.',
  empty_reply: 'O modelo enviou uma resposta vazia. Tente novamente ou reformule a pergunta.',
  reply_too_long:
    'A resposta atingiu o limite de tamanho e foi cortada. Peça ao modelo para continuar ou ser breve. Um administrador pode aumentar o limite na conexão.',
  context_overflow:
    'Isto não cabe no contexto do modelo, mesmo sem os turnos anteriores. Envie algo mais curto ou use um modelo com contexto maior.',
  step_limit:
    'O agente usou todos os passos de um turno sem terminar. Peça para ele continuar ou faça uma pergunta mais específica.',
  repeating:
    'O agente repetiu a mesma chamada, sempre com o mesmo resultado, e o Rumo o parou. Diga a ele o que fazer.',
  not_a_model_api:
    'Esse endereço não é uma API de modelos. Um administrador pode conferi-lo em Configurações, incluindo o caminho.',
  cannot_call_tools:
    'Este modelo não chama ferramentas, ou escreve as chamadas como texto, então nenhuma é executada. Um administrador pode escolher um modelo que chame ferramentas, ou ativar isso no servidor dele.',
  provider_error:
    'O servidor do modelo informou um erro. Tente novamente; se persistir, um administrador pode testar a conexão em Configurações.',
  agent_missing:
    'O agente de código não está instalado na máquina que o executou. Instale-o ou peça a um administrador para corrigir o comando em Configurações.',
  agent_login_required:
    'O agente de código não está autenticado. Faça login na máquina que o executou, com a conta que roda o Rumo, ou peça a um administrador para informar uma chave em Configurações.',
  agent_crashed:
    'O agente de código fechou inesperadamente. Tente novamente; se persistir, um administrador pode testá-lo em Configurações.',
  command_limit:
    'Um comando ou um agente de código passou de um limite de memória, processos ou disco e foi encerrado. Um administrador pode aumentar o limite em Configurações → Motores; depois, tente de novo.',
  agent_hung:
    'O agente de código parou de responder e foi finalizado. Tente novamente ou aumente os segundos por comando nas configurações do projeto.',
  agent_invalid_output:
    'A saída do agente de código não segue o Agent Client Protocol. Um administrador pode conferir os argumentos dele em Configurações.',
  agent_protocol:
    'O agente de código usa outra versão do Agent Client Protocol. Atualize o agente ou o Rumo.',
  agent_error:
    'O agente de código informou um erro. Tente novamente; se persistir, um administrador pode testá-lo em Configurações.',
  no_sandbox:
    'Um agente de código só roda no sandbox, e nenhum funciona na máquina que o executou. No Linux, instale o bubblewrap e permita que ele crie namespaces de usuário.',
  repository_unavailable: 'Não foi possível ler o repositório.',
  internal_error:
    'Ocorreu um erro no Rumo durante este turno. Tente novamente; se persistir, veja o log do servidor.',
  task_cap_reached:
    'Esta tarefa atingiu um dos seus limites. Um mantenedor pode aumentá-lo nas configurações do projeto; depois, tente novamente.',
  project_cap_reached:
    'Este projeto atingiu um dos seus limites. Um mantenedor pode aumentá-lo nas configurações do projeto; depois, tente novamente.',
  setup_failed:
    'O comando de preparação do projeto falhou. Um mantenedor pode corrigi-lo nas configurações do projeto; depois, tente novamente.',
  command_denied:
    'O comando de preparação ou de verificação do projeto foi negado, e a tarefa não continua sem ele. Tente novamente para receber um novo pedido.',
};

export const blockers: typeof EnglishBlockers = {
  ...failures,
  stopped: 'Parada. Tente novamente ou envie uma mensagem, e o agente continua de onde parou.',
  interrupted:
    'O Rumo parou quatro vezes seguidas durante esta tarefa. Tente novamente para continuar.',
  question: 'O agente precisa de uma decisão sua.',
  check_failed:
    'A verificação falha, e o agente não conseguiu fazê-la passar. Diga a ele o que fazer, ou tente de novo.',
  conflict_unresolved:
    'O agente deixou marcadores de conflito nos arquivos. Diga a ele o que manter ou tente novamente.',
  worktree_edited:
    'Arquivos da worktree desta tarefa foram editados depois da verificação, então o merge não foi feito. As edições estão guardadas, em Alterações. Verifique de novo e então faça o merge.',
  dependency_cancelled:
    'Uma tarefa da qual esta depende foi cancelada. Tente novamente para continuar sem ela.',
};
