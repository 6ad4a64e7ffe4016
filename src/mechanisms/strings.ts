import { defineStrings } from '../site/data.ts';

export const mechanismStrings = defineStrings('src/mechanisms/strings.ts', {
  map: { en: 'Layer map', zh: '分层图' },
  mapCaption: {
    en: 'Read down to follow one request; few needs take every layer. The host is the app around the model, such as Claude Code.',
    zh: '从上往下是一个请求可能经过的路，多数需求用不到每一层。宿主是调用模型的那个应用，比如 Claude Code。',
  },
  runs: { en: 'Who runs it, and where', zh: '谁来运行，在哪运行' },
  trigger: { en: 'Who triggers it', zh: '谁来触发' },
  maintainer: { en: 'Who maintains it', zh: '谁来维护' },
  change: { en: 'What a change costs', zh: '改一次的代价' },
  portability: { en: 'How portable it is', zh: '能否迁移' },
  chapter: { en: 'The chapter: {name}', zh: '详见专章：{name}' },
  cost: { en: 'What it costs', zh: '代价' },
  mechanism: { en: 'Mechanism and job', zh: '机制与职责' },
  enforced: { en: 'What is enforced', zh: '能保证什么' },
  context: { en: 'What the model sees', zh: '占用的上下文' },
  nothing: { en: 'Nothing.', zh: '无。' },
  table: { en: 'All mechanisms', zh: '全部机制' },
  trap: { en: 'How it usually fails', zh: '常见故障' },
});
