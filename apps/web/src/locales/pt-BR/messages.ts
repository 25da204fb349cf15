import { limits } from '@rumo/contract';
import type { messages as English } from '../en/messages.ts';
import { count, format } from './format.ts';

export const messages: typeof English = {
  refs: {
    title: 'Sobre o que perguntar',
    change: (current) => `Sobre o que perguntar: ${current}`,
    placeholder: 'Branch, tag, commit ou pull request',
    noMatch:
      'Nada encontrado. Digite um nome, o id de um commit, ou o número ou link de um pull request.',
    working: 'Alterações sem commit',
    groups: {
      branch: 'Branches',
      tag: 'Tags',
      commit: 'Commits',
      workstream: 'Frentes de trabalho',
      pull: 'Pull requests',
      working: 'Cópia de trabalho',
    },
    comparedWith: (read, branch) => `${read}, em comparação com ${branch}`,
    leftOut: (paths, more) =>
      `Alterações não lidas: ${format.list(more > 0 ? [...paths, `mais ${count(more, 'arquivo')}`] : paths)}. O Rumo deixa de fora arquivos grandes, repositórios aninhados e arquivos com filtro do git.`,
    lastSnapshot: 'Como estavam na última pergunta de um administrador.',
    notFound:
      'O repositório não tem a branch, a tag, o commit ou o pull request desta pergunta. Se o projeto for um checkout, faça o fetch nele antes.',
    startsFromBase: (branch) => `Os agentes dev partem de ${branch}, e não daqui.`,
  },
  attachments: {
    title: 'Anexos',
    attach: 'Anexar arquivos',
    dropHere: 'Solte para anexar',
    uploading: 'Enviando…',
    download: 'Baixar',
    asText: 'Como texto',
    pastedName: (number) => `texto-colado-${number}.txt`,
    tooLarge: (name) =>
      `${name} não foi anexado: tem mais de ${format.bytes(limits.attachmentBytes)}.`,
    wrongType: (name) =>
      `${name} não foi anexado: não é uma imagem (PNG, JPEG, GIF ou WebP), um PDF nem um arquivo de texto.`,
    empty: (name) => `${name} não foi anexado: está vazio.`,
    unreadable: (name) => `${name} não foi anexado: é uma pasta, ou não pode ser lido.`,
    tooMany: (names) =>
      `É possível anexar até ${limits.attachmentsPerMessage} arquivos. Ficaram de fora: ${format.list(names)}`,
    failed: (name, reason) => `${name} não foi anexado. ${reason}`,
    leftOut: {
      cannot_see: (name) => `Este modelo não vê imagens, então ${name} ficou de fora.`,
      too_large: (name) => `${name} ficou de fora: é grande demais para ler.`,
      broken: (name) => `${name} ficou de fora: o arquivo está danificado.`,
      encrypted: (name) => `${name} ficou de fora: está protegido por senha.`,
      no_text: (name) =>
        `${name} ficou de fora: não contém texto, como uma digitalização. Anexe as páginas como imagens.`,
    },
  },
  fork: {
    title: 'Bifurcar a partir daqui',
    explanation: 'A nova sessão começa com uma cópia da conversa até esta mensagem.',
    submit: 'Abrir bifurcação',
    edit: 'Editar pergunta',
    question: 'Pergunta',
    editExplanation:
      'Ela é feita em uma nova sessão, após uma cópia do que veio antes. Esta sessão fica como está.',
    askInFork: 'Bifurcar e perguntar',
    notAsked: (reason) => `A pergunta não foi enviada e está no campo de mensagem. ${reason}`,
  },
};
