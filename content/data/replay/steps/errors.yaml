processes:
  - { en: the tracker, zh: issue 系统 }

steps:
  - message: tools/call request
    title: { en: The call names an issue that does not exist, zh: 要查的 issue 不存在 }
    fault:
      text: { en: "The id should be `WEB-12`. Models make such slips, so the server's answer has to say how to correct it.", zh: 编号应该是 `WEB-12`。模型难免这样出错，所以 server 的回答要说清怎么改。 }
      pitfall: /pitfalls/tools/#opaque-errors
    why:
      en: The message is valid, and `"12"` fits the tool's schema. Only the tracker can know that it is wrong.
      zh: 消息本身合法，`"12"` 也符合工具的 schema。它错没错，只有 issue 系统知道。
    next:
      en: It waits for the response.
      zh: 等待响应。
  - message: tools/call result
    title: { en: The tool fails inside a normal result, zh: 工具失败了，返回的仍是正常结果 }
    why:
      en: Our tool's code wrote this text for the model. It says what was wrong, what a right id looks like and what to do.
      zh: 这段话是工具代码专门写给模型的：哪里不对，正确的编号长什么样，接下来怎么办。
    next:
      en: It passes the text to the model. The client throws nothing, so code that only catches exceptions would count this as a success.
      zh: 把这段话交给模型。客户端不会抛异常，只靠捕获异常来判断的代码会把它当成成功。
  - message: tools/call request
    title: { en: The call has an argument of the wrong type, zh: 参数的类型不对 }
    why:
      en: The tool's schema asks for a string, and this is a number. As a `tools/call`, the message is still well formed.
      zh: 工具的 schema 要的是字符串，这里给了数字。不过作为一条 `tools/call`，它的结构没有问题。
    next:
      en: It waits. This client does not check arguments before sending them.
      zh: 等待响应。这个客户端发送前不检查参数。
  - message: tools/call result
    title: { en: That is a tool error too, zh: 这也算工具错误 }
    why:
      en: The SDK checked the schema and answered before our code ran. A model can correct a type, so the complaint goes where the model will read it.
      zh: 我们的代码还没运行，SDK 就按 schema 检查并作了答。类型错了模型自己能改，所以报错要放在模型读得到的地方。
    next:
      en: It passes the text to the model, which can try again.
      zh: 把这段话交给模型，让它重试。
  - message: tools/call request
    title: { en: The call names a tool that does not exist, zh: 调用了一个不存在的工具 }
    why:
      en: The server has `get_issue` and no `read_issue`. A host sends this when its list of tools is stale, or it passes on a name unchecked.
      zh: server 只有 `get_issue`，没有 `read_issue`。宿主手里的工具列表过期了，或者没核对名字就转发，都会发出这种请求。
    next:
      en: It waits for the response.
      zh: 等待响应。
  - message: tools/call error
    title: { en: The server answers with a protocol error, zh: server 返回协议错误 }
    threw: true
    why:
      en: There is no tool to have failed, so there is no result. Compare step 2, which has `result` where this has `error`.
      zh: 连工具都没有，也就谈不上执行结果。和第 2 步比一比：那里是 `result`，这里是 `error`。
    next:
      en: Its own code gets an exception, and decides what the model is told.
      zh: 宿主的代码会接到异常，告不告诉模型由它决定。
  - message: tools/call request
    title: { en: The call itself is malformed, zh: 请求本身的结构就不对 }
    fault:
      text: { en: "`arguments` is a string that holds JSON. OpenAI's APIs hand arguments over in that form, and the host has to parse them.", zh: "`arguments` 成了一个装着 JSON 的字符串。OpenAI 的 API 给出的参数就是这种形式，宿主得先解析。" }
      pitfall: /pitfalls/connections/#arguments-not-object
    why:
      en: The tool and the id are both right. This is the host's bug, and nothing that the model writes can get round it.
      zh: 工具名和编号都对。这是宿主的 bug，模型怎么改都绕不过去。
    next:
      en: It waits for the response.
      zh: 等待响应。
  - message: tools/call error
    title: { en: "The same code, for another cause", zh: 错误码相同，原因不同 }
    threw: true
    why:
      en: The server refuses the message before it looks for the tool. The code is that of step 6, so read the message too.
      zh: server 还没去找工具，就拒绝了这条消息。错误码和第 6 步一样，所以不能只看错误码。
    next:
      en: It should report the error to its own developer. A retry would fail the same way.
      zh: 这个错误该报给宿主的开发者，重试只会再错一次。
    notes:
      - pointer: /error/message
        text:
          en: The path `params`, `arguments` points at the message's own structure. Step 4's pointed at `id`, inside the arguments.
          zh: 路径是 `params`、`arguments`，指的是消息自身的结构。第 4 步指的则是参数里面的 `id`。
