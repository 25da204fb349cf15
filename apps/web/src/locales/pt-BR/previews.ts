import { limits } from '@rumo/contract';
import type { previews as English } from '../en/previews.ts';

export const previews: typeof English = {
  previews: {
    title: 'Prévia',
    showLog: 'Estado e log da prévia',
    stop: 'Parar a prévia',
    restart: 'Reiniciar',
    startAgain: 'Iniciar de novo',
    at: (commit) => `Arquivos do commit ${commit}`,
    neverStarted: 'Nenhuma prévia foi iniciada aqui.',
    noCommand:
      'Este projeto ainda não tem comando de prévia. Os arquivos sugerem um, que vai rodar no sandbox.',
    suggested: 'Comando sugerido',
    useAndOpen: 'Usar e abrir a prévia',
    command: 'Comando de prévia',
    commandHint: (suggested) =>
      `Serve o projeto em $PORT, para você experimentar uma alteração.${suggested ? ` Sugestão: ${suggested}` : ''}`,
    statuses: {
      queued: 'Iniciando a prévia…',
      preparing: 'Preparando os arquivos…',
      starting: 'Aguardando o comando aceitar conexões…',
      silent:
        'O comando está rodando, mas nada escuta em $PORT ainda. Ele precisa usar essa porta.',
      running:
        'A prévia está rodando, e seus arquivos acompanham cada alteração. Um servidor sem hot reload precisa ser reiniciado para usá-los.',
      stopped: 'A prévia foi parada.',
      idle: `A prévia terminou após ${limits.previewIdleMinutes} minutos sem visitas.`,
      finished: 'A prévia terminou junto com a tarefa ou a frente de trabalho.',
      replaced: `A prévia deu lugar a outra. Um projeto roda ${limits.previewsPerProject} por vez.`,
      interrupted: 'A prévia terminou quando o motor do Rumo parou.',
      no_engine: 'Nenhum motor assumiu a prévia. Verifique se há um rodando.',
      no_sandbox:
        'A prévia precisa do sandbox, que não funciona na máquina que a executa. Um administrador pode ver em Configurações → Motores.',
      setup_failed: 'A preparação falhou, então a prévia não foi iniciada.',
      exited: 'O comando terminou. O comando de uma prévia precisa continuar rodando.',
      never_listened: 'O comando nunca escutou em $PORT, então o Rumo o encerrou.',
      failed: 'O Rumo não conseguiu executar a prévia.',
    },
  },
  checkout: {
    title: 'Fazer checkout no seu clone',
    hint: 'Execute isto no seu clone. O comando faz checkout do commit mostrado em Alterações e não move nenhuma branch sua.',
    password: 'Quando o git pedir a senha, informe um token de API do Rumo.',
    makeToken: 'Criar um token',
  },
};
