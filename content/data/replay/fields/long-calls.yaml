# Asking the user
- on: [tools/call result]
  era: modern
  pointer: /result/inputRequests
  spec: basic/patterns/mrtr#inputrequests
  text:
    en: Questions for the client, under keys that the server chooses. Each looks like a request, but has no id and is not sent as one.
    zh: 要问客户端的问题，键名由 server 自己起。每一项看着像请求，但没有 id，也不会作为请求发出。
- on: [tools/call request]
  era: modern
  pointer: /params/inputResponses
  spec: basic/patterns/mrtr#inputresponses
  text:
    en: The answers, under the same keys. They come from the client, so the server should validate them.
    zh: 回答放在同样的键下面。内容来自客户端，server 应当校验。
- on: [elicitation/create request]
  pointer: /params/requestedSchema
  spec: client/elicitation#requested-schema
  text:
    en: The form to draw. It is one flat object, with no nested ones.
    zh: 描述要画的表单。只能是一层对象，不能嵌套。
- on: [elicitation/create request]
  pointer: /params/mode
  spec: client/elicitation#user-interaction-model
  text:
    en: A `form` passes through the client, so it must not ask for a password or a key. The `url` mode sends the user to a page for those.
    zh: "`form` 的内容要经过客户端，所以不得用来索取密码或密钥。那类信息要用 `url` 模式，让用户到网页上填。"
- on: [elicitation/create result]
  pointer: /result/action
  spec: client/elicitation#response-actions
  text:
    en: "`accept`, `decline` or `cancel`. Only `accept` comes with content, and a server has to cope with all three."
    zh: 取值为 `accept`、`decline` 或 `cancel`。只有 `accept` 带内容，但这三种情况 server 都得处理。

# Progress and cancellation
- on: [tools/call request]
  era: modern
  pointer: /params/_meta/progressToken
  spec: basic/patterns/progress#progress-flow
  text:
    en: Asks for progress. The client picks a string or integer that no other active request has. Without it, the server must send none.
    zh: 带上它才表示想要进度。值由客户端定，字符串或整数都行，不能和其他进行中的请求重复。不带，server 就不得发进度。
- on: [notifications/progress notification]
  era: modern
  pointer: /params/progressToken
  spec: basic/patterns/progress#behavior-requirements
  text:
    en: The token of a request that is still open. A notification has no id, so this is its only tie to the call.
    zh: 某个尚未结束的请求带来的标记。通知没有 id，全靠它和调用对上号。
- on: [notifications/progress notification]
  era: modern
  pointer: /params/progress
  spec: basic/patterns/progress#progress-flow
  text:
    en: Must rise with each notification. The unit is the server's own.
    zh: 每次通知都必须比上一次大，单位由 server 自定。
- on: [notifications/progress notification]
  era: modern
  pointer: /params/total
  spec: basic/patterns/progress#progress-flow
  text:
    en: Optional. Leave it out when the size of the job is unknown.
    zh: 可以不写，比如还不知道总共有多少。
- on: [notifications/cancelled notification]
  era: modern
  pointer: /params/requestId
  spec: basic/patterns/cancellation#behavior-requirements
  text:
    en: The id of the request to stop. The server should stop work and send no response, but may ignore this if it is too late.
    zh: 要停止的那个请求的 id。server 应当停下工作，不再响应；已经来不及的话，也可以不理会。
- on: [notifications/cancelled notification]
  era: modern
  pointer: /params/reason
  spec: basic/patterns/cancellation#cancellation-flow
  text:
    en: Optional, for logs or display. It can tell a user's Stop from a timeout.
    zh: 可以不写，用于日志或显示。是用户喊停还是等到超时，可以靠它区分。

# Text that is no message
- on: [stdout stray]
  era: modern
  pointer: plain/text
  spec: basic/transports/stdio#receiving-messages
  text:
    en: The client parses each line of stdout as one message, and this line is not JSON. A server must write nothing else there; logs go to stderr.
    zh: stdout 的每一行，客户端都当成一条消息来解析，而这一行不是 JSON。server 不得往 stdout 写消息以外的内容，日志要写到 stderr。
