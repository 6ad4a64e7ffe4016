processes:
  - { en: exporting, zh: 负责导出 }

steps:
  - message: tools/call request
    title: { en: "The client starts an export, and asks for progress", zh: 客户端发起导出，并要求汇报进度 }
    why:
      en: It is an ordinary call with one more key in `_meta`. The host adds that key; the model does not know of it.
      zh: 就是一次普通的调用，只是 `_meta` 里多了一个键。这个键是宿主加的，模型并不知情。
    next:
      en: It shows that work has begun. The server is free to send no progress at all.
      zh: 提示用户任务已开始。server 也可以一条进度都不发。
  - message: notifications/progress notification
    title: { en: The server starts on its first page, zh: server 开始取第一页 }
    why:
      en: The call is still open. Our server counts pages finished, so it starts at 0.
      zh: 调用还没结束。这个 server 数的是已完成的页数，所以从 0 开始。
    next:
      en: It draws a progress bar for the user, and sends no reply.
      zh: 给用户画一个进度条，不用回复。
  - message: notifications/progress notification
    title: { en: The server starts on its second page, zh: server 开始取第二页 }
    why:
      en: The token is the same and the number is higher. A notification carries no part of the result.
      zh: "`progressToken` 不变，数字变大。通知里不含任何结果。"
    next:
      en: It may restart its timeout, since the server is alive, but should keep an overall limit.
      zh: 既然 server 还在干活，可以重新计算超时，但总时长仍应当有上限。
  - message: tools/call result
    title: { en: The result ends the call, zh: 结果到达，调用结束 }
    why:
      en: Progress never reached 2 of 2, and need not. Only the response says that a call is done, and no progress may follow it.
      zh: 进度没有走到 2/2，也不必走到。调用是否结束只看响应，响应之后不得再发进度。
    next:
      en: It removes the bar and gives the model the result.
      zh: 收起进度条，把结果交给模型。
  - message: tools/call request
    title: { en: The client starts a much larger export, zh: 客户端又发起一次大得多的导出 }
    why:
      en: A new call takes a new token. This SDK reuses the request's id for it, which the protocol does not require.
      zh: 新的调用要换一个 `progressToken`。这个 SDK 直接沿用请求的 id，协议并不要求这样。
    next:
      en: It waits, and offers the user a Stop button.
      zh: 等待，同时给用户一个“停止”按钮。
  - message: notifications/progress notification
    title: { en: The server says that there are 400 pages, zh: server 说一共有 400 页 }
    why:
      en: Without this, a long job would look like a hang.
      zh: 没有这条通知，长任务看上去就和卡死一样。
    next:
      en: Our script stands for a user who sees the total and presses Stop.
      zh: 脚本在这里扮演用户：一看总数，按下了停止。
  - message: notifications/cancelled notification
    title: { en: "The client cancels, and hears no more", zh: 客户端取消，此后再无回音 }
    threw: true
    why:
      en: Neither this notification nor the call of step 5 gets a response. In a log, that unanswered request is healthy.
      zh: 这条通知没有响应，第 5 步的调用也不会再有。日志里这样一个没人回答的请求，是正常的。
    next:
      en: It stops waiting at once, and ignores a result that was already on its way.
      zh: 立刻停止等待。就算结果已经在路上，到了也不理会。
