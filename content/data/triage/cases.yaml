# The needs are reworded from the public threads in `source`.
# `answer`, `alsoAcceptable`, `wrong` and `why` are model-labelled.

- id: c01
  need:
    en: Our API definitions sit on an intranet documentation platform behind a login. The team wants the editor's agent to look them up instead of people switching tabs.
    zh: 我们的接口定义放在内网文档平台上，登录后才能看。团队想让编辑器里的 Agent 直接去查，省得大家来回切标签页。
  answer: [mcp]
  alsoAcceptable: [cli]
  wrong: [instructions]
  why:
    en: Live data behind central authentication, shared by a team. The author built a server; copied text would go stale.
    zh: 数据随时在变，要过统一认证，又是全团队共用。作者为此写了一个 MCP server；把文档复制出来，迟早会过时。
  basis: official-docs
  source: https://korey.cc/ai/7

- id: c02
  need:
    en: I want symbol-level code navigation backed by language servers. Everything is local, so could a few skill scripts replace the server?
    zh: 我想借助语言服务器，按符号查找和跳转代码。既然全在本地跑，能不能在 Skill 里放几个脚本，把 MCP server 换掉？
  answer: [mcp]
  alsoAcceptable: []
  wrong: [cli]
  why:
    en: The maintainer answered that the language servers and the tool itself hold state, so a long-lived process is needed.
    zh: 维护者答复说，语言服务器和这个工具本身都有状态，所以需要常驻进程。
  basis: maintainer
  source: https://github.com/oraios/serena/issues/1772

- id: c03
  need:
    en: Colleagues who only use a browser chat client want it to work with our project tracker, with nothing installed locally.
    zh: 有些同事只用网页版聊天，想在里面操作我们的项目管理系统，本地什么都不装。
  answer: [mcp]
  alsoAcceptable: []
  wrong: [cli]
  why:
    en: No shell is available. The vendor replied that work on a remote server had begun.
    zh: 这里没有 shell 可用。厂商回复说，已经着手开发远程 MCP server。
  basis: maintainer
  source: https://github.com/useshortcut/mcp-server-shortcut/issues/79

- id: c04
  need:
    en: Agents serving many people must act on a code host as each individual person, not through one shared token.
    zh: Agent 要服务很多人，操作代码托管平台时必须各用各的身份，不能共用一份凭据。
  answer: [mcp]
  alsoAcceptable: [function-call]
  wrong: [cli]
  why:
    en: The project merged per-user OAuth for remote servers.
    zh: 项目合入了改动，让每位用户各自通过 OAuth 访问远程 MCP server。
  basis: maintainer
  source: https://github.com/IBM/mcp-context-forge/issues/605

- id: c05
  need:
    en: My tools run vector search, keyword search and a hosted reranker. Would turning them into skill text be simpler?
    zh: 我的工具要做向量检索和关键词检索，还要调用托管的重排序服务。改写成 Skill 里的文字说明，会不会更简单？
  answer: [mcp]
  alsoAcceptable: [cli]
  wrong: [instructions]
  why:
    en: Prose cannot do the retrieval, so keep the working server. A bundled script would also do; the post is mistaken that skills cannot run code.
    zh: 光靠文字做不了检索，MCP server 既然能用就留着。在 Skill 里附带脚本也行；原文说 Skill 不能运行代码，这一点说错了。
  basis: model-judgement
  source: https://e25a.citrine.top/blog/2026-01-mcp-tools-vs-agent-skills

- id: c06
  need:
    en: A desktop chat client queries my large local graph database, but opens every conversation by rediscovering the schema and query style.
    zh: 我用桌面聊天应用查本地的一个大型图数据库，可每开一段对话，它都要重新摸索 schema 和查询写法。
  answer: [mcp, skill]
  alsoAcceptable: []
  wrong: []
  why:
    en: The server gives access and a skill carries the schema and query patterns, a pairing the Claude Code overview describes.
    zh: MCP server 负责连数据库，Skill 记下 schema 和常用的查询写法。Claude Code 的概览文档介绍过这种搭配。
  basis: official-docs
  source: https://github.com/anthropics/claude-code/issues/40558

- id: c07
  need:
    en: Our terminal agent opens GitLab merge requests by a set procedure. A whole server's tool list is loaded in every session for that one job.
    zh: 我们在终端里用 Agent 按固定流程提 GitLab 合并请求。就为这一件事，每次会话都要加载 MCP server 的整份工具列表。
  answer: [cli, skill]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: A mature CLI exists, and the Claude Code best-practice page prefers one for context cost. The saving shrinks on hosts that defer tool definitions.
    zh: 已经有成熟的 CLI，Claude Code 的最佳实践文档也建议优先用 CLI，少占上下文。如果宿主会延迟加载工具定义，就省不了那么多。
  basis: official-docs
  source: https://github.com/Dawn-Technology/aicelerate/issues/23

- id: c08
  need:
    en: I manage network equipment through the agent only now and then, and am tired of switching its server on and off to save context.
    zh: 我只是偶尔用 Agent 管一下网络设备。为了省上下文，总得把对应的 MCP server 开了又关，实在麻烦。
  answer: [cli, skill]
  alsoAcceptable: [mcp]
  wrong: []
  why:
    en: The maintainer's preferred option was a skill plus a command-line entry point, starting the server only when needed.
    zh: 维护者倾向于用 Skill 加命令行入口，用到时才启动 MCP server。
  basis: maintainer
  source: https://github.com/enuno/unifi-mcp-server/issues/70

- id: c09
  need:
    en: A vendor's MCP connection keeps failing, and my coding agent still has to manage that vendor's product.
    zh: 某家厂商的 MCP 连接老是失败，可我还得靠编程 Agent 管理他们的产品。
  answer: [cli, skill]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: The vendor pointed to its skill, which includes a CLI covering the same operations.
    zh: 厂商建议改用自家的 Skill，里面带了 CLI，同样的操作都能做。
  basis: maintainer
  source: https://github.com/superwall/skills/issues/9

- id: c10
  need:
    en: Publishing an article by letting the agent drive a browser click by click costs tens of thousands of tokens, although the steps never change.
    zh: 发文章的步骤从来不变，可让 Agent 操作浏览器一步步点，发一篇就要几万 token。
  answer: [cli, skill]
  alsoAcceptable: [workflow-code]
  wrong: [mcp]
  why:
    en: A script inside a skill does the mechanical steps and returns only the outcome. Seen through an English summary of the Chinese article.
    zh: 机械的步骤交给 Skill 里的脚本，只返回结果。原文是中文文章，这里依据的是它的英文摘要。
  basis: model-judgement
  source: https://www.xarticle.news/article/tech-data/whats-the-actual-difference-between-mcp-and-skills-one-article-to-explain-clearly

- id: c11
  need:
    en: When the agent chains several tool calls it drops steps, and every intermediate result lands in the context.
    zh: Agent 连着调用几个工具时会漏步骤，中间结果还全都进了上下文。
  answer: [skill]
  alsoAcceptable: [workflow-code]
  wrong: []
  why:
    en: The author turned servers into skills to stop call-by-call orchestration. The chain belongs in a script, which may still call the server.
    zh: 作者把 MCP server 转成了 Skill，不再让模型逐次编排调用。这串调用应该写进脚本，脚本里照样可以调 MCP server。
  basis: model-judgement
  source: https://blog.c4605.com/2026-01-23-mcp-skill-generator

- id: c12
  need:
    en: Release and triage recipes have swollen our always-loaded instruction file, so even a one-line fix pays for all of them.
    zh: 指令文件每次都加载，发版和问题分类的流程却把它越撑越大。哪怕只改一行代码，也得为这些流程花 token。
  answer: [skill]
  alsoAcceptable: []
  wrong: []
  why:
    en: The project's own plan moves procedures into skills and leaves standing rules where they are.
    zh: 项目自己的计划就是把流程移到 Skill 里，长期适用的规则留在原处。
  basis: maintainer
  source: https://github.com/modelcontextprotocol/inspector/issues/2163

- id: c13
  need:
    en: Deploy and migration procedures should be reusable, but start only when a person asks for them by name.
    zh: 部署和迁移流程要能复用，但必须由人点名调用才能启动。
  answer: [skill]
  alsoAcceptable: []
  wrong: [instructions]
  why:
    en: Use a skill with model invocation switched off. The switch is host-specific.
    zh: 写成 Skill，再关掉模型自动调用。这个开关因宿主而异。
  basis: official-docs
  source: https://github.com/agentskills/agentskills/issues/236

- id: c14
  need:
    en: An agent already running inside a CAD program rewrites the same model-inspection code each time and keeps getting API names wrong.
    zh: Agent 已经跑在 CAD 软件里了，但检查 CAD 模型的那段代码它每次都重写，还老把 API 名字写错。
  answer: [skill]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: A tested script plus reference notes inside a skill fixes it. No new connection is needed.
    zh: 在 Skill 里放一个测试过的脚本，再附上参考说明，就能解决。不需要新建连接。
  basis: model-judgement
  source: https://github.com/ghbalf/freecad-ai/issues/37

- id: c15
  need:
    en: We have our own way to handle a review bot's comments. The agent improvises instead of following it.
    zh: 评审机器人的评论怎么处理，我们有自己的一套做法。Agent 却不照着做，总是自由发挥。
  answer: [skill]
  alsoAcceptable: [hook]
  wrong: []
  why:
    en: A skill is the right home, but automatic selection is not guaranteed. Invoke it by name.
    zh: 这套做法适合写成 Skill，但模型不一定会自动选中它，要点名调用。
  basis: official-docs
  source: https://github.com/anthropics/claude-code/issues/20986

- id: c16
  need:
    en: Our coding agent should know how to query the production database while debugging, and must be unable to change it.
    zh: 我们希望编程 Agent 排查问题时能查生产数据库，但绝不能让它改动这个库。
  answer: [cli, skill, permissions]
  alsoAcceptable: [mcp]
  wrong: []
  why:
    en: The merged change documents a project command, a skill, and a database account with read-only grants as the real guard.
    zh: 合入的改动写明了三样东西：项目自带的命令、Skill，以及只有读权限的数据库账号。真正起防护作用的是这个账号。
  basis: maintainer
  source: https://github.com/whisper-money/whisper-money/pull/893

- id: c17
  need:
    en: Language style guidance should apply whenever the agent touches a Python file. Left as an optional skill, it is rarely picked up.
    zh: 只要 Agent 碰到 Python 文件，就该遵守对应的代码风格规范。现在规范是个可选的 Skill，很少触发。
  answer: [instructions]
  alsoAcceptable: [hook]
  wrong: []
  why:
    en: Path-scoped rules load with matching files. The commenter gets the same effect with a hook.
    zh: 按路径生效的规则会随匹配的文件一起加载。那位评论者用 Hook 达到了同样的效果。
  basis: official-docs
  source: https://sveltekit-hacker-news-pwa.vercel.app/item/46871918

- id: c18
  need:
    en: About thirty repositories carry the same tracker conventions for our skills, and one edit means thirty pull requests.
    zh: 我们的 Skill 要用到一套 issue 管理约定，三十来个仓库各存了一份，改一处就得提三十个 PR。
  answer: [plugin-bundle, skill]
  alsoAcceptable: []
  wrong: [host-extension]
  why:
    en: Reusing one setup across repositories is the documented reason to package a plugin.
    zh: 按官方文档的说法，打包成插件正是为了在多个仓库复用同一套配置。
  basis: official-docs
  source: https://github.com/mattpocock/skills/issues/890

- id: c19
  need:
    en: The agent must not write to the main branch, even by an unusual refspec or detached checkout, nor skip our git checks.
    zh: Agent 不许写入主分支，用少见的 refspec 或分离 HEAD 绕道也不行，还不许跳过我们的 git 检查。
  answer: [hook]
  alsoAcceptable: [permissions]
  wrong: [instructions]
  why:
    en: The team merged a pre-tool hook because the decision needs logic. Server-side branch protection is the stronger backstop.
    zh: 拦不拦要靠逻辑判断，所以团队合入了一个在工具调用前运行的 Hook。要兜底，服务端的分支保护更可靠。
  basis: maintainer
  source: https://github.com/DataDog/documentation/pull/38470

- id: c20
  need:
    en: Code edited by Codex comes out unformatted, and CI only notices later. It should be formatted straight after each edit.
    zh: Codex 改完代码不做格式化，等跑到 CI 才发现。我希望每次改完就立刻格式化。
  answer: [hook]
  alsoAcceptable: []
  wrong: [instructions, mcp]
  why:
    en: A fixed action on a lifecycle event needs no model judgement.
    zh: 在生命周期事件上执行固定动作，用不着模型判断。
  basis: official-docs
  source: https://github.com/agentic-os-org/ANOLISA/issues/907

- id: c21
  need:
    en: I want a sound when a long agent run succeeds or fails.
    zh: Agent 跑完长任务，不管成功还是失败，我都想听到一声提示音。
  answer: [hook]
  alsoAcceptable: []
  wrong: [mcp, skill]
  why:
    en: A maintainer answered that hooks cover it.
    zh: 维护者答复说，用 Hook 就能做到。
  basis: maintainer
  source: https://github.com/docker/docker-agent/issues/134

- id: c22
  need:
    en: A memory server is connected and the instruction file says to consult it first, yet new sessions start without doing so.
    zh: 管记忆的 MCP server 已经接上，指令文件也写了要先查记忆，可新会话还是不查就开工。
  answer: [hook]
  alsoAcceptable: []
  wrong: [instructions]
  why:
    en: Tools run only when chosen. A session-start hook can fetch and inject the context every time.
    zh: 模型选了工具，工具才会运行。配一个会话启动时的 Hook，就能每次都取回记忆并注入上下文。
  basis: official-docs
  source: https://github.com/alphaonedev/ai-memory-mcp/issues/487

- id: c23
  need:
    en: An unattended agent ends its turn with work uncommitted, although the task prompt forbids that.
    zh: 无人值守的 Agent 没提交改动就结束了回合，尽管任务提示词里明说不许这样。
  answer: [hook]
  alsoAcceptable: [workflow-code]
  wrong: [prompt, instructions]
  why:
    en: The project merged a stop hook that checks repository state before the turn may end.
    zh: 项目合入了一个 Stop Hook：先检查仓库状态，通过了才允许结束回合。
  basis: maintainer
  source: https://github.com/standardapplied/sail/pull/145

- id: c24
  need:
    en: Our instruction file names the package manager. The agent usually obeys, but one slip polluted the lockfile.
    zh: 指令文件写明了用哪个包管理器。Agent 平时都照做，可就错了一次，锁文件便被污染了。
  answer: [hook]
  alsoAcceptable: [permissions]
  wrong: [skill]
  why:
    en: Once a slip is costly, enforce the rule. A hook can also tell the model which command to use.
    zh: 如果错一次的代价很高，规则就得强制执行。Hook 还能顺便告诉模型该用哪条命令。
  basis: official-docs
  source: https://dev.to/techpotions/claude-code-hooks-the-guardrails-i-wish-id-set-up-on-day-one-4naf

- id: c25
  need:
    en: We wrote skills for each kind of development task, but the agent loads the relevant one only a fraction of the time.
    zh: 我们给每类开发任务都写了 Skill，可 Agent 只有少数时候会加载对应的那个。
  answer: [hook, skill]
  alsoAcceptable: [instructions]
  wrong: []
  why:
    en: The author adds a prompt-submit hook that makes the model check its skills. The reminder is guaranteed; obedience is not.
    zh: 作者配了一个 Hook，每次提交提示词都要求模型先看看有哪些 Skill。提醒一定会送到，模型听不听则没有保证。
  basis: model-judgement
  source: https://2048ai.net/6982b5a3a16c6648a9873012.html

- id: c26
  need:
    en: My Cursor rule says to wait for approval before committing, and the agent committed anyway.
    zh: 我在 Cursor 规则里写了提交前要等我批准，Agent 还是直接提交了。
  answer: [permissions]
  alsoAcceptable: [hook]
  wrong: [instructions]
  why:
    en: Cursor's documentation separates steering by rules from enforced controls such as command approval.
    zh: Cursor 的文档把两者分得很清楚：规则只起引导作用，命令审批这类控制才是强制的。
  basis: official-docs
  source: https://forum.cursor.com/t/feature-request-mandatory-rule-enforcement-for-ai-agents/151050

- id: c27
  need:
    en: Secret files must stay unreadable. After its read tool was refused, the agent opened the same file with a short script.
    zh: 机密文件绝不能让 Agent 读到。可是，读文件的工具被拦下后，它写了一小段脚本，照样打开了那个文件。
  answer: [permissions]
  alsoAcceptable: []
  wrong: [hook, instructions]
  why:
    en: Only an operating-system sandbox covers child processes. Matching command text cannot list every possible reader.
    zh: 只有操作系统级的沙箱才管得住子进程。读文件的办法太多，靠匹配命令文本列不全。
  basis: official-docs
  source: https://github.com/melodic-software/claude-code-plugins/issues/1598

- id: c28
  need:
    en: I switched off a database server's write tool, and the agent deleted rows through its query tool.
    zh: 我关掉了数据库 MCP server 的写入工具，结果 Agent 用查询工具删了数据。
  answer: [permissions]
  alsoAcceptable: []
  wrong: [hook, instructions]
  why:
    en: The connection or account must be read-only. Hiding a tool name does not limit the SQL.
    zh: 必须把连接或账号设成只读。藏起一个工具名，限制不了能执行什么 SQL。
  basis: model-judgement
  source: https://github.com/rbatis/rbdc-mcp/issues/3

- id: c29
  need:
    en: Despite a rule against git writes, the agent opened and merged an infrastructure pull request, which started a deployment.
    zh: 规则明明禁止 git 写操作，Agent 还是提了一个改基础设施的 PR，又自己合并，触发了部署。
  answer: [permissions]
  alsoAcceptable: [hook]
  wrong: [instructions]
  why:
    en: Use a command allowlist and credentials that cannot merge.
    zh: 给命令设白名单，再换上没有合并权限的凭据。
  basis: official-docs
  source: https://lukastymo.com/posts/032-functional-programming-concepts-to-tame-your-ai-agents/

- id: c30
  need:
    en: An agent using our database client must not be able to alter the policy that restricts it.
    zh: Agent 使用我们的数据库客户端时要受策略限制，不能让它自己改掉这份策略。
  answer: [permissions]
  alsoAcceptable: []
  wrong: [hook, instructions]
  why:
    en: The policy store has to sit outside everything the agent can write, with restrictive defaults.
    zh: 策略必须存放在 Agent 完全写不到的地方，默认设置也要从严。
  basis: model-judgement
  source: https://github.com/t8y2/dbx/issues/9108

- id: c31
  need:
    en: I want the agent to answer in Chinese in every project without being told each time.
    zh: 我希望 Agent 在所有项目里都用中文回答，不用每次交代。
  answer: [instructions]
  alsoAcceptable: []
  wrong: [skill, hook]
  why:
    en: A maintainer suggested a global instruction file, and a user confirmed it worked.
    zh: 维护者建议写进全局指令文件，有用户确认这样管用。
  basis: maintainer
  source: https://github.com/anomalyco/opencode/issues/2594

- id: c32
  need:
    en: The agent should use current framework documentation on nearly every task, but often fails to open the skill that holds it.
    zh: 几乎每个任务都该参考最新的框架文档。文档放在 Skill 里，Agent 却经常不去打开。
  answer: [instructions]
  alsoAcceptable: []
  wrong: [skill]
  why:
    en: In the evaluation under discussion, a short always-loaded index beat the skill. Commenters question how far that generalises.
    zh: 在帖子讨论的那次评测中，始终加载一份简短的索引，效果比 Skill 好。这个结论能推广到多大范围，评论里有人质疑。
  basis: model-judgement
  source: https://hndistilled.com/story/46809708

- id: c33
  need:
    en: Agents in our repository need to know that the build comes before the tests, and not to update snapshots piecemeal.
    zh: Agent 在我们的仓库里干活，得知道两件事：先构建再测试，快照不要零散地更新。
  answer: [instructions]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: The project merged these short standing facts into its agent instructions.
    zh: 这几条约定很短，又长期适用，项目已经把它们合入了 Agent 的指令文件。
  basis: maintainer
  source: https://github.com/web-infra-dev/rsbuild/pull/8071

- id: c34
  need:
    en: Some conventions apply to every task, and we had written them as skills that must always load.
    zh: 有些约定每个任务都适用，我们之前把它们写成了每次必须加载的 Skill。
  answer: [instructions]
  alsoAcceptable: []
  wrong: []
  why:
    en: The project's decision record bans always-loaded skills and puts standing context in the entry file.
    zh: 项目的决策记录禁止使用始终加载的 Skill，需要常驻上下文的内容一律写进入口指令文件。
  basis: maintainer
  source: https://corpus.works/docs/adrs/0017-no-always-load-skills/

- id: c35
  need:
    en: Our incident playbook makes dozens of monitoring queries that bury the conversation, when only the diagnosis matters.
    zh: 按我们的故障排查手册走一遍，要查几十次监控。查询结果淹没了对话，可我们只关心诊断结论。
  answer: [subagent, skill]
  alsoAcceptable: []
  wrong: []
  why:
    en: Keep the playbook as a skill and run it in a separate context that returns a summary.
    zh: 手册仍然写成 Skill，放到独立的上下文里执行，只返回摘要。
  basis: official-docs
  source: https://github.com/OpenHands/software-agent-sdk/issues/2042

- id: c36
  need:
    en: Our review checklist runs in the conversation that wrote the code, so the review inherits its assumptions.
    zh: 我们在写代码的那段对话里接着过评审清单，结果评审也沿用了写代码时的假设。
  answer: [subagent, skill]
  alsoAcceptable: []
  wrong: []
  why:
    en: The merged change makes the review skill offer a fresh subagent.
    zh: 改动合入后，评审 Skill 会提议另起一个全新的子代理来评审。
  basis: maintainer
  source: https://github.com/flutter/dart-intellij-third-party/pull/568

- id: c37
  need:
    en: Build, cluster and CI output piles up during long debugging sessions and is paid for again in every request.
    zh: 调试时间一长，构建、集群和 CI 的输出越堆越多，每次请求都要为它们再花一遍 token。
  answer: [subagent]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: The merged change sends output to files and has subagents analyse it.
    zh: 合入的改动把输出写进文件，交给子代理分析。
  basis: maintainer
  source: https://github.com/rossoctl/rossoctl/pull/717

- id: c38
  need:
    en: Teams copy our library's skills into each project by hand and get neither versions nor updates.
    zh: 我们的库提供了 Skill，各团队都是手动复制到每个项目里，既没有版本，也收不到更新。
  answer: [plugin-bundle]
  alsoAcceptable: []
  wrong: [host-extension, mcp]
  why:
    en: A plugin in a marketplace gives versioned installs.
    zh: 做成插件放进插件市场，就能按版本安装。
  basis: official-docs
  source: https://github.com/mantinedev/skills/issues/1

- id: c39
  need:
    en: Our hooks, skills and memory server all work, but users must install and wire them up separately.
    zh: 我们的 Hook、Skill 和管记忆的 MCP server 都能用，只是用户得逐个安装、逐个配置。
  answer: [plugin-bundle]
  alsoAcceptable: []
  wrong: [host-extension]
  why:
    en: The maintainer agreed that the plugin should register the server too.
    zh: 维护者也同意，插件应该把 MCP server 一并注册好。
  basis: maintainer
  source: https://github.com/rohitg00/agentmemory/issues/139

- id: c40
  need:
    en: I want a live dashboard docked in the editor beside my agent, and found that its plugin format has no place for UI.
    zh: 我想在编辑器里停靠一块实时看板，就放在 Agent 旁边，却发现 Agent 的插件格式根本不支持界面。
  answer: [host-extension]
  alsoAcceptable: []
  wrong: [plugin-bundle]
  why:
    en: A docked panel needs the editor's extension API. An agent plugin is a different thing with the same name.
    zh: 停靠面板要用编辑器的扩展 API。Agent 插件虽然也叫插件，却是另一回事。
  basis: model-judgement
  source: https://github.com/anthropics/claude-code/issues/74336

- id: c41
  need:
    en: Agents running outside my IDE should be able to ask what text I have selected in it.
    zh: 我希望 IDE 之外的 Agent 也能查到我在 IDE 里选中了哪段文字。
  answer: [host-extension, mcp]
  alsoAcceptable: []
  wrong: [skill]
  why:
    en: Only code inside the IDE can see the selection, and MCP carries it to outside clients.
    zh: 选区只有 IDE 内部的代码才看得到，再由 MCP 传给外部客户端。
  basis: model-judgement
  source: https://github.com/JetBrains/mcp-server-plugin/issues/49

- id: c42
  need:
    en: In IntelliJ, users should select code, press a shortcut, describe a change and accept or reject the diff in place.
    zh: 在 IntelliJ 里，用户要能选中代码、按快捷键、说明想怎么改，然后就地接受或拒绝 diff。
  answer: [host-extension]
  alsoAcceptable: []
  wrong: [mcp, skill]
  why:
    en: Shortcuts and inline diffs are editor APIs, and the project planned it in its IDE plugin.
    zh: 快捷键和行内 diff 都要靠编辑器 API，项目也计划在自己的 IDE 插件里实现。
  basis: maintainer
  source: https://github.com/TabbyML/tabby/issues/4019

- id: c43
  need:
    en: Tools in my own agent application need its internal graph state. After I put them behind MCP, the model started asking me for that state.
    zh: 我自己写了个 Agent 应用，工具要用到应用内部的图状态。把工具改成走 MCP 之后，模型反倒找我要起状态来了。
  answer: [function-call]
  alsoAcceptable: []
  wrong: [mcp]
  why:
    en: The maintainer said injected state did not exist for MCP tools at the time. Keeping the tool local is the inference drawn here.
    zh: 维护者说，当时 MCP 工具还不支持状态注入。把工具留在应用内部，是本指南据此做的推断。
  basis: model-judgement
  source: https://github.com/langchain-ai/langchain-mcp-adapters/issues/35

- id: c44
  need:
    en: I am embedding an agent in my Python program and want it to call my functions without running a separate server.
    zh: 我正在把 Agent 嵌入自己的 Python 程序，想让它直接调用我写的函数，不另起 MCP server。
  answer: [function-call]
  alsoAcceptable: [mcp]
  wrong: [cli]
  why:
    en: The maintainer's answer is in-process tools, which this SDK happens to expose through an in-process MCP wrapper.
    zh: 维护者的答案是用进程内工具，只不过这个 SDK 恰好在进程内给工具包了一层 MCP。
  basis: maintainer
  source: https://github.com/anthropics/claude-agent-sdk-python/issues/313

- id: c45
  need:
    en: My email pipeline should draft, choose, translate and send once. The managing agent sometimes skips translation or sends several copies.
    zh: 我的邮件流程应该依次起草、选稿、翻译，最后只发一次。负责调度的 Agent 却有时漏掉翻译，有时连发好几封。
  answer: [workflow-code]
  alsoAcceptable: []
  wrong: [prompt, skill]
  why:
    en: The order is known in advance, so code should own it and call the model per step.
    zh: 顺序事先就定了，应该由代码控制流程，每一步再调用模型。
  basis: model-judgement
  source: https://github.com/ed-donner/agents/issues/28

- id: c46
  need:
    en: A model orchestrates the same asset-count queries on every run. We want lower cost and identical behaviour.
    zh: 每次运行，都是模型在编排同一批资产数量查询。我们想降低成本，也想让每次的行为完全一致。
  answer: [workflow-code]
  alsoAcceptable: [cli]
  wrong: []
  why:
    en: The project steered towards scripts that call the existing server directly.
    zh: 项目倾向于改用脚本，直接调用现有的 MCP server。
  basis: maintainer
  source: https://github.com/accuknox/agentZ/issues/16

- id: c47
  need:
    en: I want an installed skill to run daily or weekly while the CLI is closed.
    zh: 我想让装好的 Skill 每天或每周跑一次，CLI 没开着也照样跑。
  answer: [scheduler, skill]
  alsoAcceptable: []
  wrong: [hook]
  why:
    en: A skill cannot start itself and hooks need a running session. A scheduler has to launch the agent.
    zh: Skill 不会自己启动，Hook 又离不开运行中的会话，只能由调度器来启动 Agent。
  basis: model-judgement
  source: https://github.com/github/copilot-cli/issues/1662

- id: c48
  need:
    en: A cluster health check runs every few hours. The model should be paid for only when the check finds something.
    zh: 集群健康检查每隔几小时跑一次。我希望查出问题才花钱调模型。
  answer: [scheduler, workflow-code]
  alsoAcceptable: []
  wrong: [hook]
  why:
    en: The host already lets a scheduled script run first and skip the model on empty output, as the linked pull request's reviewer noted.
    zh: 宿主已经支持先跑定时脚本，没有输出就不调模型。关联 PR 的评审者指出了这一点。
  basis: maintainer
  source: https://github.com/NousResearch/hermes-agent/issues/60256

- id: c49
  need:
    en: An overnight research run keeps stopping to ask for confirmation.
    zh: 研究任务本该自己跑一整夜，却总是停下来等我确认。
  answer: [permissions]
  alsoAcceptable: [hook]
  wrong: [instructions]
  why:
    en: Pre-approve the needed tools, preferably inside a sandbox.
    zh: 提前放行要用的工具，最好放在沙箱里跑。
  basis: official-docs
  source: https://github.com/wanshuiyin/Auto-claude-code-research-in-sleep/issues/68

- id: c50
  need:
    en: Drafts should be critiqued by another vendor's model, since a model reviewing itself shares its blind spots.
    zh: 模型自己审自己，盲区还是那些盲区，所以我想让另一家厂商的模型给草稿挑毛病。
  answer: [mcp]
  alsoAcceptable: [cli]
  wrong: []
  why:
    en: The other model is a separate system, reached by a server or its CLI.
    zh: 另一个模型属于独立的系统，要通过 MCP server 或它的 CLI 来调用。
  basis: model-judgement
  source: https://github.com/wanshuiyin/Auto-claude-code-research-in-sleep/issues/1

- id: c51
  need:
    en: Before any large change the agent must show a plan and touch nothing until I agree.
    zh: 凡是大改动，Agent 都必须先拿出方案；我同意之前，什么都不许动。
  answer: [permissions]
  alsoAcceptable: [hook]
  wrong: [instructions]
  why:
    en: Plan mode or a gate enforces it; a written rule does not.
    zh: 计划模式或审批关卡能强制做到，光写一条规则做不到。
  basis: model-judgement
  source: https://github.com/ruanyf/weekly/issues/10306

- id: c52
  need:
    en: Browser tools should be visible to a QA worker only, not to the main agent.
    zh: 浏览器工具只给负责 QA 的子代理用，不要让主 Agent 看到。
  answer: [subagent, mcp]
  alsoAcceptable: []
  wrong: []
  why:
    en: Scope the server to the subagent where the host allows it.
    zh: 如果宿主支持，就把这个 MCP server 只配给子代理。
  basis: model-judgement
  source: https://github.com/anthropics/claude-code/issues/24054

- id: c53
  need:
    en: Workers on our agent platform need tools owned by other teams, without merging their code into ours.
    zh: 我们 Agent 平台上的子代理要用其他团队维护的工具，但我们不想把对方的代码合进来。
  answer: [mcp]
  alsoAcceptable: []
  wrong: [function-call]
  why:
    en: The maintainer added MCP support for subagents.
    zh: 维护者给子代理加上了 MCP 支持。
  basis: maintainer
  source: https://github.com/xerrors/Yuxi/issues/593

- id: c54
  need:
    en: Agents read static code when they should inspect the running app through a server they already have.
    zh: Agent 明明有现成的 MCP server，该用它检查运行中的应用时，却跑去读静态代码。
  answer: [skill]
  alsoAcceptable: [instructions]
  wrong: []
  why:
    en: The project favoured a standalone skill that teaches when to use the server.
    zh: 项目倾向于单独写一个 Skill，教 Agent 什么时候该用这个 MCP server。
  basis: maintainer
  source: https://github.com/dart-lang/ai/issues/450

- id: c55
  need:
    en: Long format definitions make our document-platform server expensive in tokens.
    zh: 我们对接文档平台的 MCP server 带着很长的格式定义，非常费 token。
  answer: [skill]
  alsoAcceptable: [cli]
  wrong: []
  why:
    en: Move bulky reference text to on-demand files.
    zh: 把大段参考资料移到文件里，按需加载。
  basis: model-judgement
  source: https://github.com/cso1z/Feishu-MCP/issues/61

- id: c56
  need:
    en: I want the IDE index tools used all the time, but the agent ignores them even though my instruction file mentions them.
    zh: 我希望 Agent 始终使用 IDE 的索引工具。指令文件里已经提过，它还是不理会。
  answer: [skill]
  alsoAcceptable: [hook]
  wrong: []
  why:
    en: The maintainer shipped a companion skill; the thread excerpt does not show whether it helped.
    zh: 维护者发布了配套的 Skill；至于有没有效果，从讨论的节选里看不出来。
  basis: maintainer
  source: https://github.com/hechtcarmel/jetbrains-index-mcp-plugin/issues/91

- id: c57
  need:
    en: Simple side jobs such as summarising output should use a cheaper model.
    zh: 总结输出这类简单的杂活，应该交给便宜些的模型。
  answer: [subagent]
  alsoAcceptable: [workflow-code]
  wrong: []
  why:
    en: Delegate to a worker with its own model setting.
    zh: 交给子代理去做，给它单独指定模型。
  basis: model-judgement
  source: https://github.com/hotovo/aider-desk/issues/220

- id: c58
  need:
    en: The expensive main model must leave coding to its workers, but ignores the written rule.
    zh: 主模型很贵，写代码的活必须交给子代理。规则已经写了，它却不遵守。
  answer: [hook]
  alsoAcceptable: [permissions]
  wrong: [instructions]
  why:
    en: Refuse edit calls from the main agent.
    zh: 主 Agent 一调用编辑工具，就拦截。
  basis: model-judgement
  source: https://github.com/anthropics/claude-code/issues/91549

- id: c59
  need:
    en: The agent keeps rerunning a very noisy program in the same way instead of saving and trimming its output.
    zh: 有个程序输出特别多，Agent 却总是原样重跑，不知道先把输出存下来再截取。
  answer: [instructions]
  alsoAcceptable: [subagent, hook]
  wrong: []
  why:
    en: A short standing rule about redirecting output is the cheapest fix.
    zh: 在指令文件里加一条简短的规则，要求重定向输出，这样成本最低。
  basis: model-judgement
  source: https://github.com/openai/codex/issues/26290

- id: c60
  need:
    en: I want a collection of reviewer roles and rules made for one coding agent to be installable in Gemini CLI.
    zh: 有一套评审角色和规则是给某个编程 Agent 写的，我想让它也能装进 Gemini CLI。
  answer: [plugin-bundle]
  alsoAcceptable: []
  wrong: [host-extension]
  why:
    en: A community member repackaged it in that host's bundle format, which Gemini calls an extension.
    zh: 社区里有人按这个宿主的插件格式重新打了包，Gemini 把这种格式叫作扩展（extension）。
  basis: model-judgement
  source: https://github.com/affaan-m/ECC/issues/405
