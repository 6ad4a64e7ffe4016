# How a result adapts to the rest of the answers. A `when` tests answer ids and recommended mechanism ids:
# `all` of these, `any` of these, `none` of these.

# Rewordings of mechanisms.yaml. For each field the first variant that applies wins; every `note` that applies is shown.
variants:
  mcp:
    - when: { all: [own-identity] }
      note:
        en: Run it as a remote service that signs each person in. A local server would not hide its credential from the agent's shell, unless that shell is sandboxed.
        zh: 部署成远程服务，让每个人各自登录。本地 server 藏不住凭据：没有沙箱，Agent 的 shell 就读得到。
      boundary:
        en: The host holds each person's token for the server; the server holds the other system's credentials and checks rights on every call. Its results may carry injected instructions.
        zh: 宿主保管各人访问 server 的 OAuth token；server 保管上游凭据，每次调用都核对权限。它返回的内容可能夹带注入的指令。
      revisit: { en: "Everyone may use their own login from a shell, and a command-line tool covers the job.", zh: 每个人都可以在 shell 里用自己的账号，命令行工具也够用了。 }
    - when: { all: [no-shell] }
      note:
        en: A chat in a browser cannot start a local process, so serve those users over HTTP.
        zh: 网页版聊天起不了本地进程，要通过 HTTP 给这些用户提供服务。
    - when: { all: [stays-open] }
      note:
        en: When a tool opens something, have it return an id (a handle) for the model to pass back in later calls.
        zh: 工具打开某样东西后，返回一个 id（句柄），模型在后续调用里带上它。
    - when: { all: [no-cli] }
      note:
        en: Look for a server from the system's vendor before you write one.
        zh: 动手之前，先看厂商有没有现成的 server。
    - when: { all: [reach-no], any: [some-tasks, fixed-steps] }
      leftOut:
        en: This is a local procedure or reference, so there is no other system to connect. A server would add a process to run and trust, and the model could still ignore it.
        zh: 这只是本地流程或参考资料，没有别的系统要接。做成 server 只会多一个要运行、要信任的进程，模型照样可以不理它。
    - when: { all: [reach-no] }
      leftOut:
        en: Everything is within the agent's own files and tools, so a server would have nothing to connect.
        zh: Agent 自带的文件和工具已经够用，没有别的系统要接。
    - when: { all: [shell-ok] }
      leftOut:
        en: A command already reaches the system, and the agent may use that login. A server would only add a second route to maintain.
        zh: 命令已经够得着这个系统，用的账号也合适。再加 server，等于多维护一条通道。
    - when: { all: [in-own-app] }
      leftOut:
        en: Only your application uses these functions, so a protocol would add a layer and reach nobody new.
        zh: 这些函数只有你的应用在用。中间加一层协议，也不会多出一个使用者。
    - when: { all: [in-host] }
      leftOut:
        en: A server runs outside the editor, so it cannot bind a key or read the selection by itself.
        zh: server 运行在编辑器之外，自己绑不了快捷键，也读不到选区。

  skill:
    - when: { all: [shell-ok, some-tasks] }
      job: { en: "Holds your procedure, and the exact commands that each step uses.", zh: 写下你的流程，以及每一步该用的命令。 }
    - when: { all: [shell-ok] }
      job: { en: "Tells the model which commands to use, and how to keep their output short.", zh: 告诉模型该用哪些命令，怎样让输出短一些。 }
    - when: { all: [in-own-app] }
      note:
        en: In your own loop, loading is your job. List each Skill's description, and give the model a function that reads the body.
        zh: Agent 循环是你写的，加载也得自己做：先列出各个 Skill 的描述，再给模型一个读取正文的函数。
    - when: { all: [no-shell] }
      note:
        en: Users without a shell may be unable to run its scripts. Check that their app loads Skills, and write the steps as tool calls.
        zh: 没有 shell 的用户可能跑不了脚本。先确认他们的应用支持 Skill，再把步骤写成工具调用。
    - when: { all: [every-task] }
      leftOut:
        en: What you repeat is short and needed nearly every time. A Skill would load it only when the model thought to.
        zh: 你反复交代的内容很短，又几乎每次都要用。写成 Skill，就得等模型想起来才加载。
    - when: { all: [fixed-steps] }
      leftOut:
        en: Your steps follow exact rules. A model would interpret them afresh each time; code does not.
        zh: 你的步骤有确切的规则。交给模型，每次都要重新理解一遍；交给代码就不会走样。

  hook:
    - when: { all: [in-own-app] }
      job:
        en: Runs your check as a callback in your own loop, before or after the step that it guards.
        zh: 在你自己的 Agent 循环里加一个回调，在相应步骤的前后执行检查。
      cost: { en: "A function and its tests, with no host to configure.", zh: 写一个函数并配上测试，不用配置宿主。 }
      trap: { en: "A second code path skips the callback, or swallows its exception.", zh: 另一条代码路径绕过了回调，或者吞掉了它抛的异常。 }
      enforced: { en: The callback runs on every path that you route through it., zh: 凡是经过这个回调的路径，检查都会执行。 }
      boundary: { en: "It runs in your process, with your application's rights.", zh: 它在你的进程里运行，权限和应用相同。 }
      check:
        en: Cause the event with a scripted model and look at the effect. Then make the callback throw, and see what your loop does.
        zh: 用按脚本应答的假模型触发事件，看实际效果。再让回调抛一次异常，看循环怎么处理。
      revisit: { en: "The callback has shrunk to a fixed list, or grown business logic.", zh: 回调只剩一张固定清单，或者开始塞进业务逻辑。 }
    - when: { all: [no-shell] }
      job:
        en: Runs your check at a set moment, as code in the MCP server. Add it as a hook only in hosts that have them.
        zh: 把检查写进 MCP server，在固定时机执行。宿主支持 Hook 的，再另配一份 Hook。
      note:
        en: An app with no shell may have no hooks. For those users, enforce the rule on the server.
        zh: 没有 shell 的应用可能也没有 Hook。对这些用户，规则要放到 server 上执行。
      enforced:
        en: Only in hosts that have hooks. For everyone else, only what the server checks.
        zh: 只在支持 Hook 的宿主里有效；对其他用户，只有 server 上的检查才算数。
    - when: { all: [at-event], none: [computed-limit] }
      trap: { en: "The script fails or times out, the agent carries on, and nobody notices.", zh: 脚本出错或超时，Agent 照常继续，没有人发现。 }
      enforced: { en: "The script starts at every matching event, once the host has loaded and trusted it.", zh: 宿主加载并信任脚本后，事件一发生就会启动它。 }
    - when: { all: [at-event, computed-limit] }
      job:
        en: Runs your script at set moments, and refuses a call when the situation is wrong.
        zh: 到了固定时机运行你的脚本；情况不对，就拦下调用。
    - when: { all: [computed-limit] }
      job:
        en: Looks at each pending tool call, and refuses it when the situation is wrong.
        zh: 在工具调用执行前看一眼，情况不对就拦下。
    - when: { all: [fixed-limit] }
      leftOut:
        en: Your limit is a fixed list. A permission rule can state it, with no script that could crash.
        zh: 你的限制是一张固定清单。用权限规则就能表达，还不怕脚本崩溃。
    - when: { all: [unattended] }
      leftOut:
        en: A hook fires inside a running session. It cannot start one.
        zh: Hook 只在已经运行的会话里触发，自己启动不了会话。

  permissions:
    - when: { all: [in-own-app] }
      job:
        en: Allow, ask or refuse by a fixed list, checked where your loop dispatches a call and backed by the account's rights.
        zh: 在你的 Agent 循环执行工具调用之前，按固定清单放行、询问或拒绝，再用账号权限兜底。
      cost: { en: "A list to maintain, and a confirmation step of your own if you want to ask.", zh: 要维护清单；想先询问用户，确认界面也得自己做。 }
      enforced:
        en: Your list holds for the calls that your loop dispatches, and an account's rights for everything that uses the account.
        zh: 清单管得住经过这个循环的调用，账号权限管得住用这个账号的一切操作。
    - when: { all: [no-shell] }
      note:
        en: You may not control the settings of each user's app. Set the limit on the server, or on the account behind it.
        zh: 用户那边的应用设置，你未必管得到。把限制设在 server 上，或者设在它背后的账号上。
    - when: { all: [computed-limit] }
      leftOut:
        en: Your limit depends on the situation, which a list cannot see.
        zh: 你的限制要看当时的情况，固定的清单表达不了。

  instructions:
    - when: { all: [in-own-app] }
      job: { en: "Puts a few standing facts before the model, in your system prompt.", zh: 把几条长期有效的事实写进你的系统提示词。 }
    - when: { all: [no-shell] }
      note:
        en: A chat app may read no repository files. Put the same facts in its project or workspace instructions.
        zh: 聊天应用可能不读仓库里的文件。把同样的内容写进它的项目指令或工作区指令。
    - when: { all: [some-tasks] }
      leftOut:
        en: Only some tasks need your procedure. In the instruction file, every task would pay for it.
        zh: 这套流程只有部分任务用得上。写进指令文件，每个任务都得为它占上下文。

  plugin-bundle:
    - when: { all: [reach-no, guarantee-no, knowhow-no], none: [isolate] }
      job:
        en: Package what you already have, so that it installs and updates as one. There is nothing new to build.
        zh: 把已有的东西打成一个包，一起安装、一起更新。不用再写新功能。
    - when: { all: [in-own-app] }
      job:
        en: Gets one version to everyone. For your own application the package is an ordinary library, since it loads no bundle unless you write the loader.
        zh: 让所有人拿到同一个版本。你自己的应用不会自动加载插件包，所以这个“包”就是一个普通的库。
    - when: { any: [host-extension, instructions, permissions, scheduler, workflow-code], none: [skill, hook, mcp, subagent] }
      job:
        en: Gets one version to everyone. A host's bundle may hold none of these parts, so be ready to version and ship each through its own channel.
        zh: 让所有人拿到同一个版本。这几项未必装得进宿主的插件包，可能要各自管理版本、各走各的渠道。
    - when: { all: [instructions], none: [in-own-app] }
      note:
        en: If your host's bundles cannot carry an instruction file, keep one source and sync it to each repository.
        zh: 如果宿主的插件包带不了指令文件，就只留一份源文件，再同步到各个仓库。
    - when: { all: [no-shell] }
      note:
        en: A chat app may not install bundles. For those users, add the remote server once for the whole workspace.
        zh: 聊天应用可能装不了插件包。对这些用户，在工作区里统一添加远程 server。
    - when: { all: [in-host] }
      note:
        en: An editor extension ships through the editor's own marketplace or installer.
        zh: 编辑器扩展要走编辑器自己的扩展市场或安装程序。
      leftOut:
        en: A bundle only packages files. A panel or a shortcut takes a host extension, which is also often called a plugin.
        zh: 插件包只管打包。面板和快捷键要靠宿主扩展，它也常被叫作“插件”。

  subagent:
    - when: { all: [in-own-app] }
      job:
        en: Does a side task in a second loop with its own messages, and returns the result to the first.
        zh: 另起一个循环，用单独的消息列表做完支线任务，再把结果交回主循环。
    - when: { all: [no-shell] }
      note:
        en: A chat app may have no subagents. There, have the server do the noisy work and return a summary.
        zh: 聊天应用可能没有子代理。这时让 server 把输出量大的工作做完，只返回摘要。

  scheduler:
    - when: { all: [in-own-app] }
      job: { en: Starts your own loop from a timer or a job queue., zh: 用定时器或任务队列启动你自己的循环。 }

  cli:
    - when: { all: [no-shell] }
      leftOut: { en: "Some people's agent has no shell, so it cannot run a command.", zh: 有些人的 Agent 没有 shell，执行不了命令。 }
    - when: { all: [own-identity] }
      leftOut: { en: "A command runs under one login, which the agent's shell can use.", zh: 命令只能用一个账号运行，而且凭据就在 Agent 的 shell 里。 }
    - when: { all: [stays-open] }
      leftOut: { en: "A command exits when it is done, and what it opened closes with it.", zh: 命令跑完就退出，它打开的东西也跟着关了。 }
    - when: { all: [no-cli] }
      leftOut: { en: No command or short script reaches this system., zh: 没有哪条命令或哪段小脚本访问得了这个系统。 }

# How the parts work together. Every result with two or more parts must mention each of them here; a test sees to it.
combinations:
  - when: { all: [scheduler] }
    text: { en: "The scheduler starts the run, so everything else must work with nobody there to approve.", zh: 调度器负责启动，所以其余各项都得在没人确认的情况下跑通。 }
    parts: [scheduler]
  - when: { all: [workflow-code] }
    text: { en: The workflow code owns the order. The other parts act within its steps., zh: 顺序由工作流代码掌握，其余各项在它的步骤里起作用。 }
    parts: [workflow-code]
  - when: { all: [host-extension] }
    text: { en: Keep the host extension thin. It collects input and shows output for the agent., zh: 宿主扩展里少放逻辑，只替 Agent 收集输入、显示结果。 }
    parts: [host-extension]
  - when: { all: [instructions, skill] }
    text: { en: The standing instructions hold the facts and point to the Skill. The Skill holds the steps., zh: 常驻指令写事实，并指向 Skill；步骤写在 Skill 里。 }
    parts: [instructions, skill]
  - when: { all: [instructions], none: [skill] }
    text: { en: "The standing instructions hold only facts. Leave steps and limits to the other parts.", zh: 常驻指令只写事实，步骤和限制交给其他部分。 }
    parts: [instructions]
  - when: { all: [skill, mcp] }
    text: { en: The Skill says which tools to call and in what order. The MCP server carries out the calls., zh: Skill 写明调哪些工具、按什么顺序，MCP server 负责执行。 }
    parts: [skill, mcp]
  - when: { all: [skill, cli] }
    text: { en: The Skill names the commands. The command-line tool does the work and holds the login., zh: Skill 写明用哪些命令，命令行工具负责执行并保管登录状态。 }
    parts: [skill, cli]
  - when: { all: [skill, function-call] }
    text: { en: The Skill says when to ask for each of your functions., zh: Skill 写明什么时候该请求哪个函数。 }
    parts: [skill, function-call]
  - when: { all: [skill], none: [mcp, cli, function-call, instructions] }
    text: { en: The Skill tells the model how to do the task with the tools it has., zh: Skill 告诉模型怎样用现有的工具完成任务。 }
    parts: [skill]
  - when: { all: [function-call, mcp] }
    text: { en: "Your application is the MCP host. It offers the server's tools to the model beside its own functions.", zh: 你的应用就是 MCP 宿主，把 server 的工具和自己的函数一起提供给模型。 }
    parts: [function-call, mcp]
  - when: { all: [function-call, cli] }
    text: { en: "Your loop has no shell until you give it one. Wrap just the commands you need as functions.", zh: 你的循环本来没有 shell。只把用得上的命令包成函数。 }
    parts: [function-call, cli]
  - when: { all: [function-call], none: [mcp, skill] }
    text: { en: "Every action passes through your functions, so the other parts attach to your loop.", zh: 所有操作都经过你的函数，其余各项都接在你的循环上。 }
    parts: [function-call]
  - when: { all: [mcp], none: [skill, function-call] }
    text: { en: Make the MCP server the agent's only way into the other system., zh: 让 Agent 只通过 MCP server 访问那个系统。 }
    parts: [mcp]
  - when: { all: [hook, permissions] }
    text: { en: Permissions hold whatever can be listed. The hook takes only what needs code., zh: 能列成清单的交给权限规则，非写代码不可的才交给 Hook。 }
    parts: [hook, permissions]
  - when: { all: [hook, no-shell] }
    text: { en: "Every user's calls pass through the MCP server, so the check holds there. A hook only runs it earlier.", zh: 所有用户的调用都经过 MCP server，检查放在那里才算数。Hook 只是让它提前执行。 }
    parts: [hook]
  - when: { all: [hook], none: [permissions, no-shell] }
    text: { en: "The hook runs at every matching event, whatever led the model there.", zh: 不管模型是怎么走到这一步的，事件一发生，Hook 就会执行。 }
    parts: [hook]
  - when: { all: [permissions], none: [hook] }
    text: { en: Permissions set the outer limit on what the other parts may do., zh: 权限规则划出边界，其余各项只能在边界内活动。 }
    parts: [permissions]
  - when: { all: [subagent] }
    text: { en: The subagent takes the side task. Give it only the tools and know-how that this task needs., zh: 支线任务交给子代理，只给它这项任务用得上的工具和资料。 }
    parts: [subagent]
  - when: { all: [plugin-bundle] }
    text: { en: "The bundle comes last. Get the parts working in one repository, then package those that your host's format can hold.", zh: 打包放在最后。先在一个仓库里跑通，再把宿主格式装得下的部分打进去。 }
    parts: [plugin-bundle]

# The first that applies is shown.
warnings:
  - when: { all: [in-own-app], any: [hook, permissions, own-identity], none: [cli] }
    text:
      en: A hook or a list of allowed calls is no security boundary, since other code can bypass it. To protect secrets or data, check the limit inside the function that acts, and use a restricted account.
      zh: Hook 和调用清单都不是安全边界，别的代码可以绕开它们。要保护密钥或数据，就把检查写进真正执行操作的函数，并收紧账号权限。
  - when: { any: [hook, permissions, cli, own-identity] }
    text:
      en: A hook or a host's permission rule is no security boundary. Each checks how a call is written, so the agent can do the same harm from a script. To protect secrets or data, use a sandbox or a restricted account.
      zh: Hook 和宿主的权限规则都不是安全边界。它们只看调用的写法，Agent 把操作写进脚本就能绕过。要保护密钥或数据，得用沙箱，或者收紧账号权限。
