# Issues and pull requests, read as excerpts. `edition` is the date of the post that a page relies on.
thread-missing-trigger:
  title: { en: "tomasz-tomczyk/crit#711", zh: "tomasz-tomczyk/crit#711" }
  url: https://github.com/tomasz-tomczyk/crit/pull/711
  edition: { en: posted 2026-07-03, zh: 2026-07-03 的帖子 }
  checked: 2026-12-26
thread-invalid-skill:
  title: { en: "semaphoreio/sem-ai#43", zh: "semaphoreio/sem-ai#43" }
  url: https://github.com/semaphoreio/sem-ai/issues/43
  edition: { en: posted 2026-05-30, zh: 2026-05-30 的帖子 }
  checked: 2026-12-26
thread-dropped-skill:
  title: { en: "vercel-labs/skills#1094", zh: "vercel-labs/skills#1094" }
  url: https://github.com/vercel-labs/skills/issues/1094
  edition: { en: posted 2026-05-07, zh: 2026-05-07 的帖子 }
  checked: 2026-12-26
thread-unasked-skill:
  title: { en: "microsoft/vscode#329322", zh: "microsoft/vscode#329322" }
  url: https://github.com/microsoft/vscode/issues/329322
  edition: { en: posted 2026-08-06, zh: 2026-08-06 的帖子 }
  checked: 2026-12-26
thread-script-path:
  title: { en: "EveryInc/compound-engineering-plugin#764", zh: "EveryInc/compound-engineering-plugin#764" }
  url: https://github.com/EveryInc/compound-engineering-plugin/issues/764
  edition: { en: posted 2026-05-04, zh: 2026-05-04 的帖子 }
  checked: 2026-12-26
thread-ignored-rule:
  title: { en: "anthropics/claude-code#25116", zh: "anthropics/claude-code#25116" }
  url: https://github.com/anthropics/claude-code/issues/25116
  edition: { en: posted 2026-02-11, zh: 2026-02-11 的帖子 }
  checked: 2026-12-26
thread-agents-md:
  title: { en: "python-pillow/Pillow#10027", zh: "python-pillow/Pillow#10027" }
  url: https://github.com/python-pillow/Pillow/pull/10027
  edition: { en: posted 2026-09-19, zh: 2026-09-19 的帖子 }
  checked: 2026-12-26
thread-stop-loop:
  title: { en: "susomejias/rembric#343", zh: "susomejias/rembric#343" }
  url: https://github.com/susomejias/rembric/issues/343
  edition: { en: posted 2026-08-14, zh: 2026-08-14 的帖子 }
  checked: 2026-12-26
thread-stop-count-reset:
  title: { en: "susomejias/rembric#344", zh: "susomejias/rembric#344" }
  url: https://github.com/susomejias/rembric/pull/344
  edition: { en: posted 2026-08-14, zh: 2026-08-14 的帖子 }
  checked: 2026-12-26
thread-denied-read:
  title: { en: "melodic-software/claude-code-plugins#1598", zh: "melodic-software/claude-code-plugins#1598" }
  url: https://github.com/melodic-software/claude-code-plugins/issues/1598
  edition: { en: posted 2026-07-26, zh: 2026-07-26 的帖子 }
  checked: 2026-12-26
thread-spawn:
  title: { en: "RooCodeInc/Roo-Code#628", zh: "RooCodeInc/Roo-Code#628" }
  url: https://github.com/RooCodeInc/Roo-Code/issues/628
  edition: { en: posted 2025-01-29, zh: 2025-01-29 的帖子 }
  checked: 2026-12-26
thread-stdout:
  title: { en: "microsoft/azure-devops-mcp#147", zh: "microsoft/azure-devops-mcp#147" }
  url: https://github.com/microsoft/azure-devops-mcp/issues/147
  edition: { en: posted 2025-06-29, zh: 2025-06-29 的帖子 }
  checked: 2026-12-26
thread-no-tools:
  title: { en: "DeusData/codebase-memory-mcp#1185", zh: "DeusData/codebase-memory-mcp#1185" }
  url: https://github.com/DeusData/codebase-memory-mcp/issues/1185
  edition: { en: posted 2026-07-20, zh: 2026-07-20 的帖子 }
  checked: 2026-12-26
thread-narrow-fallback:
  title: { en: "modelcontextprotocol/rust-sdk#1040", zh: "modelcontextprotocol/rust-sdk#1040" }
  url: https://github.com/modelcontextprotocol/rust-sdk/issues/1040
  edition: { en: posted 2026-07-23, zh: 2026-07-23 的帖子 }
  checked: 2026-12-26
thread-huge-result:
  title: { en: "dbt-labs/dbt-mcp#178", zh: "dbt-labs/dbt-mcp#178" }
  url: https://github.com/dbt-labs/dbt-mcp/issues/178
  edition: { en: posted 2025-06-18, zh: 2025-06-18 的帖子 }
  checked: 2026-12-26
thread-tool-limit:
  title: { en: "microsoft/copilot-intellij-feedback#1842", zh: "microsoft/copilot-intellij-feedback#1842" }
  url: https://github.com/microsoft/copilot-intellij-feedback/issues/1842
  edition: { en: posted 2026-06-21, zh: 2026-06-21 的帖子 }
  checked: 2026-12-26
thread-frozen-version:
  title: { en: "cloudflare/skills#196", zh: "cloudflare/skills#196" }
  url: https://github.com/cloudflare/skills/issues/196
  edition: { en: posted 2026-09-10, zh: 2026-09-10 的帖子 }
  checked: 2026-12-26
thread-npx-batch:
  title: { en: "sumyapp/playwright-parallel-mcp#3", zh: "sumyapp/playwright-parallel-mcp#3" }
  url: https://github.com/sumyapp/playwright-parallel-mcp/pull/3
  edition: { en: posted 2026-03-18, zh: 2026-03-18 的帖子 }
  checked: 2026-12-26
thread-windows-shell:
  title: { en: "neovateai/neovate-code#703", zh: "neovateai/neovate-code#703" }
  url: https://github.com/neovateai/neovate-code/pull/703
  edition: { en: posted 2026-01-21, zh: 2026-01-21 的帖子 }
  checked: 2026-12-26
thread-connection-closed:
  title: { en: "modelcontextprotocol/typescript-sdk#1049", zh: "modelcontextprotocol/typescript-sdk#1049" }
  url: https://github.com/modelcontextprotocol/typescript-sdk/issues/1049
  edition: { en: posted 2025-10-28, zh: 2025-10-28 的帖子 }
  checked: 2026-12-26
