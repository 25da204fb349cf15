import type { evidence as English } from '../en/evidence.ts';
import { format } from './format.ts';

export const evidence: typeof English = {
  title: 'Rumo 查到的结果',
  onCommit: (commit) => `基于提交 ${commit}`,
  asked: '任务要求',
  criteria: '验收标准',
  account: '智能体的说明',
  accountIsWord: '这是它的自述，未经核实',
  accountIsOlder: '这是它的自述，写于有人改动文件之前',
  showAll: '展开全部',
  showLess: '收起',
  andMore: (amount) => `另有 ${format.number(amount)} 项`,
  check: {
    passes: '加上此改动，项目的检查通过。',
    fails: '加上此改动，项目的检查失败。',
    running: '项目的检查正在运行。',
    notYet: '项目的检查还没有在这些文件上运行。',
  },
  tests: {
    fail_without_change: {
      says: '没有此改动时，改过的测试会失败。',
      means: '只应用这些测试时检查失败，可见它们依赖此改动，但这不能说明它们测得对。',
    },
    pass_without_change: {
      says: '没有此改动时，改过的测试也能通过。',
      means: '所以它们不能证明此改动起了作用。',
    },
    only_tests: { says: '只改动了测试。', means: '' },
    none: { says: '没有新增或修改测试文件。', means: '' },
    pending: { says: 'Rumo 还要在没有此改动的情况下运行改过的测试。', means: '' },
    unknown: { says: '无法确定改过的测试是否依赖此改动。', means: '' },
  },
  unknownBecause: {
    no_check: '项目没有可用来运行它们的检查。',
    base_fails: '完全没有此改动时检查就已失败，再失败一次也说明不了什么。',
    timed_out: '没有此改动时，检查未能按时结束。',
    no_sandbox: 'Rumo 只在沙箱中运行它们，而这台服务器没有沙箱。',
    not_run: '每次检查通过后，Rumo 才会运行它们。',
  },
  outputWith: '加上此改动时的输出',
  outputWithout: '没有此改动时的输出',
  noFlags: '没有警示。',
  flags: {
    secret: '这看起来像是密钥。',
    test_skipped: '有测试被跳过，检查不再运行它。',
    test_removed: '有测试被删除。',
    check_changed: '检查本身或 CI 被改动。',
    dependency_changed: '依赖有变动。',
    large_file: '有大文件。',
  },
  heldByFlag: '在此项目中，有警示的任务不会未经审查就合并。',
  askReviewer: '请审查员评审',
  reviewing: '审查员正在阅读改动',
  reviewUnfinished: '审查员没有给出结论就结束了。',
  verdictsBy: (model) => `以上是审查员（${model}）的意见。Rumo 只核实了这些行确实存在。`,
  verdicts: { met: '已满足：', not_met: '未满足：', unclear: '不确定：' },
  findings: '审查员发现的问题',
  addComment: '添加为评论',
  commentAdded: '已添加为评论',
  settings: {
    holdOnFlags: '但改动有警示时除外',
    autoReview: '让审查员评审每个任务。此时免审查合并要求满足所有标准',
    testFiles: '哪些文件是测试',
    testFilesHint:
      '每行一个名称或 glob。留空时，Rumo 遵循 JavaScript、Python、Go、Rust、Java 和 Ruby 的常见约定。',
  },
};
