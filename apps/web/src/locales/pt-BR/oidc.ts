import type { oidc as English } from '../en/oidc.ts';

export const oidc: typeof English = {
  signInWith: (name) => `Entrar com ${name}`,
  goOn: 'Continuar para o Rumo',
  refusals: {
    not_set_up: 'O login único não está configurado aqui. Use sua senha.',
    secret_lost:
      'O Rumo não consegue ler o segredo do cliente. Um administrador precisa informá-lo de novo nas Configurações.',
    unreachable:
      'O Rumo não conseguiu acessar o provedor. Tente novamente ou avise um administrador.',
    too_many: 'Foram feitas tentativas demais. Aguarde um minuto e tente novamente.',
    expired: 'Esse login demorou demais, ou começou em outra aba ou endereço. Tente novamente.',
    denied: 'O login foi cancelado, ou o provedor não o permitiu.',
    client_refused:
      'O provedor não aceitou o pedido do Rumo. Tente novamente ou peça a um administrador para conferir o ID e o segredo do cliente.',
    no_email: 'O provedor não informou um e-mail que o Rumo possa usar. Avise um administrador.',
    unverified: 'O provedor não verificou seu e-mail. Verifique-o lá e tente novamente.',
    not_invited:
      'Nenhuma conta aqui tem o seu e-mail. Peça a um administrador para adicionar você.',
    needs_password:
      'A conta com o seu e-mail tem uma senha. Entre com ela só desta vez, e o Rumo fará o vínculo.',
    linked_to_another:
      'A conta com o seu e-mail está vinculada a outra pessoa no provedor. Fale com um administrador.',
    disabled: 'Sua conta está desativada. Fale com um administrador.',
    failed: 'O login falhou. Tente novamente ou peça a um administrador para ver o log do Rumo.',
  },
  title: 'Login único (SSO)',
  description: 'As pessoas podem entrar pelo seu provedor OpenID Connect.',
  setUp: 'Configurar',
  redirectUri:
    'Registre o Rumo no provedor como aplicação web, com este endereço de redirecionamento:',
  issuer: 'Emissor (issuer)',
  clientId: 'ID do cliente',
  clientSecret: 'Segredo do cliente',
  keepSecretHint: 'Deixe em branco para manter o que está guardado.',
  name: 'Nome no botão',
  domains: 'Domínios que podem criar conta (opcional)',
  domainsHint:
    'Quem tiver um e-mail verificado neles ganha uma conta. Deixe em branco para admitir só as contas que você adicionar.',
  closed: 'Só as contas que você adicionar',
  openTo: (domains) => `Qualquer pessoa de ${domains} pode criar conta`,
  remove: {
    consequence: 'Quem não tem senha só poderá entrar de novo quando um administrador definir uma.',
    confirm: 'Remover',
  },
  invitationHint: (name) => `Deixe em branco se a pessoa for entrar com ${name}.`,
  unlink: (name) => `Desvincular de ${name} e desconectar`,
  noPassword: 'Você usa o login único e não tem senha. Um administrador pode definir uma.',
};
