processes:
  - { en: for the probe, zh: 探测用 }
  - { en: for the work, zh: 正式使用 }

steps:
  - message: server/discover request
    title: { en: The client tries the new way, zh: 客户端先试新版 }
    why:
      en: A client that speaks both eras asks before it sends real work. An old server might otherwise run a modern `tools/call` by the old rules.
      zh: 两代都支持的客户端，会先探测再办正事。不然，旧 server 可能按旧规则把新版的 `tools/call` 执行了。
    next:
      en: It waits, but not for ever. Some old servers ignore a method they do not know.
      zh: 等待，但不会一直等。有些旧 server 遇到不认识的方法，根本不回。
  - message: server/discover error
    title: { en: The server has never heard of it, zh: server 不认识这个方法 }
    why:
      en: Nothing is broken. This is how an old server answers the question “are you new?”. Only an error that the new revision defines, such as -32022, would mean a modern server.
      zh: 这不是故障。问旧 server“你是新版吗”，它就是这样回答的。只有新版协议定义的错误，比如 -32022，才说明对方是新版。
    next:
      en: It concludes that the server is old. This SDK ends the probed process and starts a fresh one.
      zh: 判定对方是旧版。这个 SDK 会结束探测用的进程，另起一个。
  - message: initialize request
    title: { en: The client starts over with a handshake, zh: 客户端改用握手，从头再来 }
    why:
      en: It now offers 2025-11-25, the last revision with a handshake. The second process never saw the probe, so to it this is an ordinary old client.
      zh: 这次提议的是 2025-11-25，也就是最后一个带握手的版本。第二个进程没见过探测消息，在它看来，这就是个普通的旧客户端。
    next:
      en: It waits for the result before it asks for anything else.
      zh: 先等结果，再提别的请求。
  - message: initialize result
    title: { en: The server accepts, zh: server 接受提议 }
    why:
      en: The two now share a revision. The result has no `resultType`, which this era does not have.
      zh: 双方有了共同的版本。结果里没有 `resultType`，旧版协议没有这个字段。
    next:
      en: It treats this server as old for as long as the process lives, and does not probe again.
      zh: 只要这个进程还在，就一直按旧版对待，不再探测。
  - message: notifications/initialized notification
    title: { en: The client completes the handshake, zh: 客户端完成握手 }
    why:
      en: Falling back means keeping all the old rules, and this message is one of them.
      zh: 既然回退了，旧版的规矩就都得遵守，这条通知也不能省。
    next:
      en: It asks for the tools without waiting, since a notification gets no reply.
      zh: 通知没有回复，所以直接请求工具列表。
  - message: tools/list request
    title: { en: The client asks for the tools, zh: 客户端请求工具列表 }
    why:
      en: The `_meta` block of step 1 is gone. The session now holds the version and the capabilities.
      zh: 第 1 步里的 `_meta` 不见了。版本和能力现在由会话记着。
    next:
      en: It waits for the list.
      zh: 等待列表。
  - message: tools/list result
    title: { en: The server describes its tool, zh: server 给出工具定义 }
    why:
      en: The definition is the one that a modern server would give. Only the fields around it, such as the cache hints, are missing.
      zh: 这份定义和新版 server 给的一模一样，少的只是缓存字段等附加信息。
    next:
      en: It offers the tool to the model like any other.
      zh: 像对待其他工具一样，把它提供给模型。
  - message: tools/call request
    title: { en: The client calls the tool, zh: 客户端调用工具 }
    why:
      en: The name and the arguments are the same in both eras. The client deals with the difference, so no Skill or prompt has to.
      zh: 工具名和参数在两代协议里都一样。差异由客户端消化，Skill 和提示词都不用改。
    next:
      en: It waits for the response with this id.
      zh: 等待带同一个 id 的响应。
  - message: tools/call result
    title: { en: The server returns the issue, zh: server 返回 issue }
    why:
      en: The same issue arrives as with a modern server. The error in step 2 did no harm.
      zh: 拿到的 issue 和新版 server 给的完全相同。第 2 步的报错没有造成任何影响。
    next:
      en: It adds the result to the conversation and calls the model again. The user need never know about the fallback.
      zh: 把结果放进对话，再次调用模型。用户不必知道发生过回退。
