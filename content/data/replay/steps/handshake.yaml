processes:
  - { en: issue tracker, zh: issue 系统 }

steps:
  - message: initialize request
    title: { en: The client speaks first, zh: 客户端先开口 }
    why:
      en: The host, an app such as Claude Code, has started the server as a child process, and the server is waiting in silence. The client offers a protocol revision and says what it can do, because nothing else makes sense until both sides agree on those.
      zh: 宿主（Claude Code 这类应用）把 server 作为子进程启动，server 一声不响地等着。客户端先提议协议版本，再报上自己的能力。这两样没谈妥，后面的消息都无从理解。
    next:
      en: It waits. If a server never answers this message, the host can only time out.
      zh: 等待。如果 server 一直不回这条消息，宿主只能等到超时。
  - message: initialize result
    title: { en: The server accepts, zh: server 接受提议 }
    why:
      en: The server repeats the revision, which settles it for the whole session, and declares that it has tools. The tools themselves are not here.
      zh: server 原样返回版本号，整个会话就按这个版本来。它还声明自己有工具，但工具列表不在这条消息里。
    next:
      en: It checks that it speaks this revision, and remembers the capabilities. It may use only those.
      zh: 确认自己支持这个版本，并记下 server 的能力。没声明的能力不能用。
  - message: notifications/initialized notification
    title: { en: The client says it is ready, zh: 客户端宣布就绪 }
    why:
      en: This ends the handshake. The server could not know whether its answer was acceptable, so the client tells it. Nothing comes back.
      zh: 握手到此结束。server 无从知道自己的答复是否被接受，所以由客户端告知。这条消息不会有回复。
    next:
      en: It goes straight on to ask for the tools.
      zh: 不用等，紧接着请求工具列表。
  - message: tools/list request
    title: { en: The client asks for the tools with `tools/list`, zh: 客户端用 `tools/list` 请求工具列表 }
    why:
      en: A server never volunteers its tools. The request carries no version and no capabilities, since the session holds them.
      zh: server 不会主动送来工具列表。请求里没有版本，也没有能力声明，因为会话已经记住了。
    next:
      en: It waits for the list. So far the model has had no part in any of this.
      zh: 等待列表。到目前为止，模型还完全没有参与。
  - message: tools/list result
    title: { en: The server describes its tool, zh: server 给出工具定义 }
    why:
      en: The name, the description and the input schema are what a model has to go on. It never sees the server's code.
      zh: 模型能依据的，就是名称、描述和参数 schema。server 的代码它看不到。
    next:
      en: It turns each tool into a function definition for the model API. The server hears nothing more until the model asks for one.
      zh: 把每个工具转成模型 API 的函数定义。模型不提出调用，server 就不会再收到消息。
  - message: tools/call request
    title: { en: The client calls the tool with `tools/call`, zh: 客户端用 `tools/call` 调用工具 }
    why:
      en: In a real host, the user has asked about the issue WEB-12, the model has requested `get_issue`, and hooks and permissions have let it through. The server sees none of that, only a name and arguments.
      zh: 在真实的宿主里，此前发生了三件事：用户问起编号为 WEB-12 的 issue，模型请求 `get_issue`，Hook 和权限检查没有拦。这些 server 都看不到，它只收到工具名和参数。
    next:
      en: It keeps the request's id, so that it can match the result to the model's call.
      zh: 记下请求的 id，以便把结果对应到模型的那次调用。
  - message: tools/call result
    title: { en: The server returns the issue, zh: server 返回 issue }
    why:
      en: The server has run its own code and answers the client, not the model. It gives the issue twice, as text and as data.
      zh: server 执行完自己的代码，把结果交给客户端，而不是模型。同一个 issue 给了两份：一份文本，一份数据。
    next:
      en: It adds the result to the conversation and calls the model again. When it is done with the server, it closes the server's stdin; there is no goodbye message.
      zh: 把结果放进对话，再次调用模型。不再需要 server 时，宿主关闭它的 stdin；协议里没有“再见”消息。
