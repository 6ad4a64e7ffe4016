processes:
  - { en: modern only, zh: 只认新版 }
  - { en: legacy only, zh: 只认旧版 }

steps:
  - message: initialize request
    title: { en: A legacy client opens with a handshake, zh: 旧版客户端发起握手 }
    why:
      en: The request is correct for its era. This is what version 2.6.0 of the official client sends with its default settings.
      zh: 按旧版协议，这个请求完全正确。官方客户端 2.6.0 在默认配置下发的就是它。
    next:
      en: It expects a result, at worst with another legacy revision in it.
      zh: 它等的是一个结果，最多是换成另一个旧版本号。
  - message: initialize error
    title: { en: A modern-only server refuses it, zh: 只认新版的 server 拒绝握手 }
    threw: true
    fault:
      text: { en: "The server was set to reject the legacy era, and the client speaks no other.", zh: server 被配置成拒绝旧版协议，客户端却只会旧版。 }
      pitfall: /pitfalls/connections/#version-mismatch
    why:
      en: Between legacy revisions, a server answers with one that it knows. Between eras there is nothing to offer, since the modern one has no handshake to continue.
      zh: 同属旧版的几个版本之间，server 可以换一个自己支持的来回答。跨了代就没得商量，因为新版根本没有握手可以接着往下做。
    next:
      en: It gives up and ends the process. A legacy client has no way to move forward to the modern era.
      zh: 放弃连接，结束进程。旧版客户端没有办法改用新版。
  - message: server/discover request
    title: { en: A modern-only client probes another server, zh: 只认新版的客户端探测另一个 server }
    why:
      en: Now the other way round. This client is pinned to 2026-07-28, and the server knows only `initialize`.
      zh: 现在反过来：客户端锁定了 2026-07-28，server 却只认 `initialize`。
    next:
      en: It waits for a list of versions.
      zh: 等待版本列表。
  - message: server/discover error
    title: { en: "The server does not know the method, and the client stops", zh: server 不认识这个方法，客户端就此罢手 }
    threw: true
    fault:
      text: { en: "The reply is normal for an old server. The fault is the pin, which forbids the client to fall back.", zh: 旧 server 这样回答很正常。问题在于客户端锁死了版本，不许回退。 }
      pitfall: /pitfalls/connections/#version-mismatch
    why:
      en: Neither message mentions a version problem, and the server's log would show only an unknown method. The explanation is in the client's own error.
      zh: 这两条消息都没有提到版本问题，server 那边也只看到一个不认识的方法。真正的原因写在客户端自己的报错里。
    next:
      en: It gives up. A client that speaks both eras would send `initialize` now.
      zh: 放弃连接。换成兼容两代的客户端，这时会改发 `initialize`。
