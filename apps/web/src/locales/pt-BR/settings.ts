import { limits } from '@rumo/contract';
import type { settings as English } from '../en/settings.ts';
import { count, format } from './format.ts';

export const settings: typeof English = {
  setup: {
    title: 'Boas-vindas ao Rumo',
    description: 'Crie a primeira conta. Ela é de administrador e só existe neste servidor.',
    submit: 'Criar conta',
  },
  signIn: {
    title: 'Entrar no Rumo',
    submit: 'Entrar',
    noAdminYet: 'Ainda não há administrador. Abra o link que o Rumo exibiu no terminal ao iniciar.',
    help: 'Sem conta ou sem senha? Fale com um administrador ou execute “rumo reset-password” no servidor.',
  },
  settings: {
    title: 'Configurações',
    tabs: {
      models: 'Modelos',
      people: 'Pessoas',
      account: 'Conta',
      preferences: 'Preferências',
    },
    signedInAs: (email) => `Você entrou como ${email}`,
    signOut: 'Sair',
  },
  accounts: {
    title: 'Contas',
    description: 'Uma pessoa vê um projeto depois que o mantenedor a adiciona como membro.',
    add: 'Adicionar conta',
    submit: 'Criar conta',
    name: 'Nome',
    email: 'E-mail',
    password: 'Senha',
    passwordHint: `Pelo menos ${limits.passwordMinimum} caracteres.`,
    currentPassword: 'Senha atual',
    newPassword: 'Nova senha',
    keepPasswordHint: 'Deixe em branco para manter a atual.',
    changePassword: 'Alterar senha',
    passwordChanged: 'Sua senha foi alterada, e seus outros navegadores foram desconectados.',
    admin: 'Administrador',
    builtInAdmin: 'Administrador padrão',
    adminChoice: 'Administrador: gerencia contas e modelos e vê todos os projetos',
    disabled: 'Desativada',
    disabledChoice: 'Desativada: não pode entrar nem usar tokens de API',
  },
  serverKeys: {
    title: 'Acesso a repositórios',
    description:
      'O que um projeto pode usar para fazer fetch e push, quando não foi adicionado por um administrador.',
    own: {
      title: 'Só o próprio token',
      description: 'As pessoas só acessam os repositórios para os quais têm um token. Recomendado.',
    },
    shared: {
      title: 'Também as chaves do servidor',
      description:
        'Qualquer pessoa com conta pode ler e fazer push em tudo o que as chaves SSH e as credenciais git deste servidor alcançam.',
    },
    undecided:
      'Qualquer pessoa com conta pode ler e fazer push em tudo o que as chaves deste servidor alcançam. Agora você pode desativar isso.',
    choose: 'Escolher',
  },
  tokens: {
    title: 'Tokens de API',
    description: 'Com um token, um script pode fazer tudo o que você pode.',
    none: 'Você não tem tokens. Crie um para chamar a API a partir de um script.',
    create: 'Novo token',
    submit: 'Criar token',
    name: 'Nome',
    nameHint: 'Onde ele será usado, para você saber qual revogar.',
    shownOnce:
      'Copie este token agora: ele não será exibido de novo. Envie-o como “Authorization: Bearer”.',
    created: (date) => `Criado em ${format.day(date)}`,
    revoke: 'Revogar',
    chooseToRevoke: 'Uma nova senha não afeta os tokens de API. Escolha os que quer revogar:',
    revoking: (name) => ({
      title: `Revogar ${name}?`,
      consequence: 'Tudo o que usa este token para de funcionar na hora.',
      confirm: 'Revogar token',
    }),
  },
  connections: {
    title: 'Conexões de modelo',
    description:
      'Os agentes enviam suas perguntas, e o código que leem, à conexão em uso, a menos que o projeto ou a sessão escolha outra.',
    empty: {
      title: 'Nenhum modelo conectado',
      description:
        'Adicione Anthropic, OpenAI ou OpenRouter com uma chave de API, um servidor na sua máquina, como o Ollama, ou um agente de código em que você já fez login.',
    },
    noneForAdmin:
      'Os agentes precisam de um modelo para responder. Adicione uma conexão em Configurações.',
    noneForMember:
      'Os agentes precisam de um modelo para responder. Peça a um administrador para adicionar uma conexão em Configurações.',
    connect: 'Conectar um modelo',
    add: 'Adicionar conexão',
    inUse: 'Em uso',
    use: 'Usar esta',
    provider: 'Provedor',
    servers: 'APIs de modelos',
    agents: 'Agentes de código',
    agentChoice: (name, isInstalled) => `${name} (${isInstalled ? 'instalado' : 'não instalado'})`,
    otherAgent: 'Outro agente com Agent Client Protocol',
    command: 'Comando',
    commandHint:
      'Com os argumentos. Roda no servidor. Um agente da lista usa o login que já tem lá. As chaves de API do ambiente do Rumo não são repassadas: informe uma abaixo.',
    install: (name) => `${name} não está no PATH do servidor. Para instalar:`,
    networkIsOpen:
      'O agente roda no sandbox do Rumo, onde só um agente dev pode gravar, e só na própria worktree. A rede fica aberta para o modelo, então ele pode enviar o que lê para qualquer lugar.',
    agentOptions: 'Outro modelo, chave ou servidor; preços',
    agentTestHint: 'Inicia o agente e envia um prompt curto.',
    answersWith: 'Conexão',
    projectsChoice: (name) => (name ? `Padrão: ${name}` : 'A escolha do projeto'),
    theDefault: (name = '') => `Padrão: ${name}`,
    byRole: 'Conexões',
    byRoleHint: 'A conexão que cada agente usa. Uma sessão ou tarefa pode escolher outra.',
    otherProvider: 'Outro servidor compatível com OpenAI',
    name: 'Nome',
    baseUrl: 'Endereço do servidor',
    apiKey: 'Chave de API',
    apiKeyHint:
      'Fica criptografada e não é exibida de novo. Servidores locais costumam dispensá-la.',
    removeKey: 'Remover a chave salva',
    keepKeyHint: 'Deixe em branco para manter a chave salva.',
    model: 'Modelo',
    listedModels: 'Modelos que o servidor lista',
    noModelChosen: 'Escolha um modelo',
    noModel: 'Nenhum modelo escolhido, o que só funciona se o servidor tiver apenas um',
    known: 'O Rumo conhece este modelo e preencheu os preços abaixo.',
    modelOptions: 'Tamanho do contexto, esforço e preços',
    inputPrice: 'Preço de entrada',
    outputPrice: 'Preço de saída',
    cachedInputPrice: 'Leitura do cache',
    cacheWritePrice: 'Gravação no cache',
    priceHint:
      'Os preços são em dólares americanos por milhão de tokens. Sem preço próprio, os tokens em cache custam o mesmo que os de entrada.',
    context: 'Tamanho do contexto em tokens',
    contextHint: 'O Rumo resume o histórico antes de chegar a este limite.',
    providersChoice: 'A escolha do provedor',
    effort: 'Esforço de raciocínio',
    efforts: {
      none: 'Nenhum',
      low: 'Baixo',
      medium: 'Médio',
      high: 'Alto',
      xhigh: 'Muito alto',
      max: 'Máximo',
    },
    temperature: 'Temperatura',
    temperatureHint: 'De 0 a 2. Modelos pequenos divagam menos com um valor baixo.',
    maxOutput: 'Resposta máxima em tokens',
    silence: 'Silêncio máximo em segundos',
    silenceHint:
      'Quanto o Rumo espera pela próxima palavra do modelo. Uma máquina lenta pode precisar de mais.',
    cutsPrompts: (tokens) =>
      `O Ollama roda este modelo com um contexto de ${count(tokens, 'token')} e corta prompts mais longos sem avisar. Reinicie-o com um OLLAMA_CONTEXT_LENGTH maior, como 32768, e não menor que o tamanho do contexto acima.`,
    test: 'Testar',
    testHint: 'Lista os modelos e envia um prompt curto.',
    answered: (model) => `Funcionou: ${model} respondeu.`,
    chooseModel: (amount) => `O servidor oferece ${count(amount, 'modelo')}. Escolha um acima.`,
    afterRemoval: {
      successor: (projects, name) =>
        `Em ${format.list(projects)}, as perguntas e o código que iam para ela passam a ir para ${name}.`,
      newDefault: (name) => `${name} passa a ser a conexão padrão.`,
      noneLeft: 'Não resta outra conexão, então os agentes não vão responder.',
    },
    removing: (name) => ({
      title: `Remover ${name}?`,
      consequence: 'A chave salva é apagada. As conversas anteriores são mantidas.',
      confirm: 'Remover conexão',
    }),
  },
};
