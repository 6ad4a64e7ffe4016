# The triage tree. Ids, their order and `leadsTo` are what a version 1 link means, so they never change.
# Wording can. See docs/triage.md.
version: 1

questions:
  - id: reach
    name: { en: Reach, zh: 接入 }
    text:
      en: "Does this need something beyond the agent's own files and tools: another system, a running program, or the editor's interface?"
      zh: 除了 Agent 自带的文件和工具，还要访问别的系统、运行中的程序，或者用到编辑器的界面吗？
    no:
      id: reach-no
      label: { en: "No, its files and tools are enough", zh: 不用，自带的就够 }
      example:
        en: Summarise this branch's changes with `git diff`, or run the tests.
        zh: 用 `git diff` 总结当前分支的改动，或者跑测试。
    yes: { en: "Yes, even if only through a command", zh: 要，哪怕只是通过一条命令 }
    answers:
      - id: in-host
        leadsTo: [host-extension]
        label: { en: Something in the editor or agent app itself, zh: 编辑器或 Agent 应用本身 }
        example:
          en: A side panel, a shortcut, the current selection.
          zh: 侧边面板、快捷键、当前选中的文字。
      - id: in-own-app
        leadsTo: [function-call]
        label: { en: "Functions of an app I am writing, for that app's model only", zh: 我自己应用里的函数，只给这个应用的模型用 }
        example:
          en: My support bot calls my own `findOrder()`.
          zh: 我写的客服机器人调用自家的 `findOrder()`。
    group:
      label: { en: "A separate system, and…", zh: 另一个独立的系统，而且…… }
      answers:
        - id: no-shell
          leadsTo: [mcp]
          label: { en: Some people use an agent that has no shell, zh: 有些人用的 Agent 没有 shell }
          example:
            en: The sales team works in a browser chat that I did not write.
            zh: 销售同事只用现成的网页版聊天。
        - id: no-cli
          leadsTo: [mcp]
          label: { en: Reaching the system takes more than a command or a short script, zh: 光靠一条命令或一小段脚本，访问不了这个系统 }
          example:
            en: An internal wiki with single sign-on, paging and no command-line tool.
            zh: 内部 wiki 要单点登录、要翻页，又没有命令行工具。
        - id: own-identity
          leadsTo: [mcp]
          label:
            en: Many people share one deployment, each under their own identity; or the credential must stay out of the agent's shell
            zh: 多人共用一套部署、各用各的身份，或者凭据不能进 Agent 的 shell
          example:
            en: Each employee may see only their own HR records.
            zh: 每位员工只能查自己的人事记录。
        - id: stays-open
          leadsTo: [mcp]
          label: { en: "Something must stay open between calls, and no command-line tool holds it open", zh: 调用之间要保持状态，又没有命令行工具能替你保持 }
          example:
            en: A debugger paused at a breakpoint.
            zh: 停在断点上的调试器。
      none:
        id: shell-ok
        leadsTo: [cli, skill]
        label: { en: A plain command is enough to reach the system, zh: 用普通命令就能访问这个系统 }
        example:
          en: None of the four above applies, as with `gh` under my own login.
          zh: 上面四条都不符合，比如用自己的账号跑 `gh`。
    doubts:
      - question: { en: "It is already connected, but slow or noisy.", zh: 已经接上了，只是又慢又占上下文。 }
        answer:
          en: That counts. Answer as if the connection were not there yet, and the tree will tell you whether it is the right kind.
          zh: 这也算。就当还没接，照实回答，再看现在的接法对不对。
      - question: { en: I don't know whether a command-line tool exists., zh: 不知道有没有命令行工具。 }
        answer:
          en: Search the vendor's docs for “CLI”, then try one real request with `curl`. If either gets you the data, a command will do.
          zh: 先在厂商文档里搜“CLI”，再用 `curl` 试一个真实请求。有一条路拿得到数据，就算用命令能解决。
      - question: { en: I am building an app., zh: 我正在开发一个应用。 }
        answer:
          en: Tick “an app I am writing” only if your code calls the model API and runs the functions itself. A coding agent that helps you write the app does not count, and another team's tools are a separate system.
          zh: 你的代码自己调模型 API、自己执行函数，才选“我自己应用里的函数”。让编程 Agent 帮你写应用不算；别的团队提供的工具，属于独立的系统。

  - id: guarantee
    name: { en: Guarantee, zh: 保证 }
    text:
      en: Must something happen, or never happen, whatever the model decides?
      zh: 不管模型怎么决定，有没有哪件事必须发生，或者绝不能发生？
    no:
      id: guarantee-no
      label: { en: "No, the model's judgement will do", zh: 没有，交给模型判断就行 }
      example:
        en: If it skips a step, I just ask again.
        zh: 漏了一步，我再说一遍就是。
    yes: { en: "Yes, telling it is not enough", zh: 有，光靠叮嘱不够 }
    answers:
      - id: at-event
        leadsTo: [hook]
        label: { en: Something must run at a set moment, zh: 到了某个时机，必须执行某件事 }
        example:
          en: Lint after every edit. Other moments are at start, before a tool call and when the turn ends.
          zh: 每次改完文件就跑 lint。时机也可以是启动时、调用工具前或回合结束时。
      - id: fixed-limit
        leadsTo: [permissions]
        label: { en: "A fixed list says what is forbidden, or allowed without asking", zh: 哪些禁止、哪些免确认，能列成固定的清单 }
        example:
          en: Never run `terraform apply`. The list may name paths, commands, tools or account rights.
          zh: 永远不许 `terraform apply`。清单里可以是路径、命令、工具或账号权限。
      - id: computed-limit
        leadsTo: [hook]
        label: { en: What is forbidden or allowed depends on the situation, zh: 禁止还是放行，要看当时的情况 }
        example:
          en: Refuse a commit on a release branch, or an edit to a file marked as generated.
          zh: 在发布分支上不许提交；文件标着“自动生成”就不许改。
      - id: unattended
        leadsTo: [scheduler]
        label: { en: Work must start with nobody there, zh: 没人在场，工作也要自己开始 }
        example:
          en: Every Monday at nine, or whenever an issue is opened.
          zh: 每周一早上九点，或者每当有人提了 issue。
      - id: fixed-steps
        leadsTo: [workflow-code]
        label: { en: "Exact rules, not judgement, decide each next step", zh: 下一步做什么由确切的规则决定，不靠判断 }
        example:
          en: Read the invoice, match the order, send anything over the limit to a manager.
          zh: 识别发票，核对订单，超额的一律转给主管。
    doubts:
      - question: { en: Checks must pass before it finishes., zh: 检查通过了才能收工。 }
        answer:
          en: That is a set moment, the end of the turn. “Depends on the situation” is for refusing one action. “Exact rules” is for when code should choose every step, not just the last.
          zh: 这是“某个时机”，即回合结束时。“看当时的情况”针对的是某一次操作；每一步都该由代码决定，才选“确切的规则”。
      - question: { en: It must be read-only., zh: 必须只读。 }
        answer:
          en: That is a fixed list. Give the agent an account that cannot write, and you need not inspect its queries.
          zh: 这是“固定的清单”。给 Agent 一个没有写权限的账号，就不必逐条检查它的查询。
      - question: { en: I want to approve each change by hand., zh: 每次改动我都想亲自确认。 }
        answer:
          en: That is a fixed list too. Leave those tools on “ask” in the host's permission settings.
          zh: 这也是“固定的清单”。在宿主的权限设置里，把这些工具设为“先询问”。

  - id: knowhow
    name: { en: Know-how, zh: 经验 }
    text:
      en: Is there something you would otherwise explain again and again?
      zh: 有没有什么事，不写下来就得一遍遍交代？
    no:
      id: knowhow-no
      label: { en: "No, saying it once is enough", zh: 没有，说一次就够 }
      example:
        en: Rename this module, today only.
        zh: 给这个模块改个名，只此一回。
    yes: { en: "Yes, I keep repeating myself", zh: 有，总在重复交代 }
    answers:
      - id: every-task
        leadsTo: [instructions]
        label: { en: "Short facts needed in nearly every task, or in every task on certain files", zh: 几句简短的事实，几乎每个任务都用得上，或者一碰某类文件就用得上 }
        example:
          en: We use pnpm. Amounts in `billing/` are whole cents.
          zh: 包管理器用 pnpm；`billing/` 里的金额以分为单位。
      - id: some-tasks
        leadsTo: [skill]
        label: { en: A procedure or reference that only some tasks need, zh: 一套流程或参考资料，只有部分任务用得上 }
        example:
          en: How we write a release summary.
          zh: 我们团队的发布摘要怎么写。
    doubts:
      - question: { en: It is a one-off task., zh: 这件事只做一次。 }
        answer:
          en: Answer no, however long the explanation. Put it in the prompt, and save it when you find yourself pasting it again.
          zh: 要交代的再多也选“没有”，直接写进提示词。等到又要粘贴一遍，再把它存下来。
      - question: { en: "It is my own preference, in every project.", zh: 这是我的个人偏好，每个项目都想用。 }
        answer:
          en: Tick “short facts”, and keep them in the instruction file in your home folder. That needs no package, so leave the “several repositories” switch off.
          zh: 选“简短的事实”，写进用户目录下的指令文件。这不需要打包，不用打开“要装到多个仓库”那个开关。

switches:
  - id: isolate
    leadsTo: [subagent]
    label: { en: "A side task would flood the conversation with output, or needs other tools or another model", zh: 支线任务的输出会淹没对话，或者要换一套工具、换一个模型 }
    example:
      en: Read two hundred log files and report one cause.
      zh: 读两百份日志，只汇报一个原因。
  - id: share
    leadsTo: [plugin-bundle]
    label: { en: "It is installed in several repositories, or by other people, and must stay up to date", zh: 要装到多个仓库或交给别人安装，还得跟着更新 }
    example:
      en: Twelve services use the same review setup.
      zh: 十二个服务共用一套评审配置。
