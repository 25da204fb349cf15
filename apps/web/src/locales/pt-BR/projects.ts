import type { projects as English } from '../en/projects.ts';

export const projects: typeof English = {
  dashboard: {
    title: 'Painel',
    recentSessions: 'Sessões recentes',
    projects: 'Projetos',
    empty: {
      title: 'Comece com um repositório',
      description:
        'Adicione um dos seus e abra uma sessão para perguntar sobre o código ou dar forma a uma ideia. O Rumo trabalha em um clone próprio e não mexe na sua cópia local.',
    },
    tryExample: 'Experimentar o exemplo',
  },
  addProject: {
    title: 'Adicionar projeto',
    submit: 'Adicionar projeto',
    origin: 'Repositório',
    existing: {
      title: 'Repositório existente',
      description: 'O Rumo faz um clone. Os agentes só veem o que foi commitado.',
    },
    new: { title: 'Novo repositório', description: 'O Rumo cria um e o guarda para você.' },
    pathOrUrl: {
      label: 'Caminho ou URL',
      hint: 'Uma pasta na máquina que roda o Rumo, como ~/code/app, ou um endereço para clonar.',
    },
    url: {
      label: 'URL',
      hint: 'O endereço que você usaria para clonar, com um token se for privado: https://usuário:token@host/repo. Só um administrador pode adicionar uma pasta do servidor.',
    },
    name: 'Nome',
    wholeRepository: (root) =>
      `Um projeto é um repositório inteiro, então o Rumo adicionou ${root}.`,
    stages: {
      preparing: 'Preparando o clone…',
      receiving: 'Recebendo objetos…',
      resolving: 'Resolvendo deltas…',
    },
  },
  projects: {
    sessions: 'Sessões',
    tabs: { all: 'Todas', chat: 'Chat', criativo: 'Criativo' },
    settings: 'Configurações do projeto',
    keptInRumo: 'guardado no Rumo',
    name: 'Nome',
    baseBranch: 'Branch base',
    baseBranchHint: 'Os agentes leem o último commit desta branch.',
    accessToken: 'Novo token de acesso',
    accessTokenHint:
      'Apenas se o repositório exigir um e o token salvo não funcionar mais. Um token, ou usuário:token.',
    repository: 'Repositório',
    sourceDescription: 'O Rumo faz fetch daqui antes de cada turno.',
    cloneDescription: 'O Rumo tem a única cópia. No servidor, clone com:',
    deleteTitle: 'Excluir este projeto',
    deleteDescription: 'Apaga as sessões e o clone do Rumo.',
    delete: 'Excluir projeto',
    deleting: (name, onlyCopyOf) => ({
      title: `Excluir ${name}?`,
      consequence: {
        repository:
          'O Rumo tem a única cópia deste repositório. Ela será apagada para sempre, com todas as sessões. Clone-o antes se quiser mantê-lo.',
        work: 'O Rumo tem a única cópia de parte deste projeto. Ela será apagada para sempre, com todas as sessões.',
        nothing: 'Todas as sessões serão apagadas para sempre. O seu repositório não é alterado.',
      }[onlyCopyOf],
      confirm: onlyCopyOf === 'nothing' ? 'Excluir projeto' : 'Excluir a única cópia',
    }),
  },
  forge: {
    title: 'Pull requests',
    description:
      'Com um token do GitHub, GitLab, Gitea ou Forgejo, o Rumo abre pull requests, acompanha as verificações e os comentários deles e lê issues.',
    connect: 'Conectar plataforma',
    replace: 'Substituir token',
    submit: 'Conectar',
    refused:
      'A plataforma recusa o token, então o Rumo não consegue abrir nem acompanhar pull requests. Substitua-o.',
    connected: (repository) => `Conectado a ${repository}`,
    type: 'Plataforma',
    token: 'Token',
    tokenHints: {
      github:
        'Um token refinado (fine-grained) com escrita em Pull requests e Contents, e leitura em Issues, Commit statuses e Actions. Ou um clássico com o escopo repo.',
      gitlab: 'Um token de acesso com o escopo api e pelo menos o papel Developer.',
      gitea: 'Um token de acesso com escrita em “repository” e leitura em “issue”.',
    },
    tokenIsSafe:
      'O Rumo guarda o token criptografado, nunca o mostra de novo e não o entrega a nenhum agente.',
    more: 'URL da API e repositório (opcional)',
    apiUrl: { label: 'URL da API', hint: 'Em branco, vem do endereço do repositório.' },
    repository: {
      label: 'Repositório',
      hint: 'Por exemplo, dono/nome. Em branco, também vem do endereço.',
    },
    disconnecting: {
      title: 'Desconectar a plataforma?',
      consequence:
        'O Rumo esquece o token e deixa de abrir e acompanhar pull requests. Os que já existem continuam na plataforma.',
      confirm: 'Desconectar',
    },
  },
  members: {
    title: 'Membros',
    description: 'Administradores acessam todos os projetos sem ser membros.',
    none: 'Ainda não há membros, então só administradores veem este projeto.',
    add: 'Adicionar membro',
    submit: 'Adicionar membro',
    person: 'Pessoa',
    role: 'Papel',
    roleOf: (name) => `Papel de ${name}`,
    nobodyLeft:
      'Todos que têm conta já são membros. Um administrador adiciona contas em Configurações.',
    roles: {
      viewer: { title: 'Leitor', description: 'Lê as sessões.' },
      developer: {
        title: 'Desenvolvedor',
        description:
          'Também abre sessões, conversa com agentes, aprova comandos e faz merge de tarefas.',
      },
      maintainer: {
        title: 'Mantenedor',
        description: 'Também faz entregas, exclui sessões e gerencia o projeto e seus membros.',
      },
    },
    removing: (name) => ({
      title: `Remover ${name}?`,
      consequence: 'A pessoa perde o acesso a este projeto na hora. O que ela escreveu é mantido.',
      confirm: 'Remover membro',
    }),
  },
};
