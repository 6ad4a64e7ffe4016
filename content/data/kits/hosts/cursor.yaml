trust: [{ say: trust-if-asked, grants: folder }]

parts:
  instructions:
    source: kit-cursor-rules
    files:
      AGENTS.md: { from: instructions.md }
    break: { say: misname, rename: [AGENTS.md, AGENTS.md.off] }
  skill:
    source: kit-cursor-skills
    files:
      .agents/skills/release-notes/SKILL.md: { from: release-notes.md }
    break: { say: misname, rename: [.agents/skills/release-notes/SKILL.md, .agents/skills/release-notes/SKILL.md.off] }
  hook:
    source: cursor-hooks
    files:
      .cursor/hooks.json:
        json:
          version: 1
          hooks: { beforeShellExecution: [{ command: node .cursor/hooks/no-push.mjs, matcher: push }] }
      .cursor/hooks/no-push.mjs: { from: no-push-cursor.mjs }
    break: { say: lose-script, rename: [.cursor/hooks/no-push.mjs, .cursor/hooks/no-push.mjs.off] }
  permissions:
    source: cursor-permissions
    files:
      .cursor/cli.json:
        json: { permissions: { allow: [], deny: ['Shell(git:push*)'] } }
    notes: [{ say: cursor-cli-only, source: cursor-permissions }]
    break:
      say: mistype-rule
      run: sed -i.bak 's/git:push/git-push/' .cursor/cli.json
      undo: mv .cursor/cli.json.bak .cursor/cli.json
  mcp:
    source: kit-cursor-mcp
    files:
      .cursor/mcp.json:
        json: { mcpServers: { tracker: { type: stdio, command: node, args: ['${workspaceFolder}/mcp/tracker/server.mjs'] } } }
      mcp/tracker/server.mjs: { from: server.mjs }
      mcp/tracker/package.json: { from: server-package.json }
    setUp: [{ say: install-packages, run: npm install --prefix mcp/tracker }]
    break: { say: lose-server, rename: [mcp/tracker/server.mjs, mcp/tracker/server.mjs.off] }
  subagent:
    source: kit-cursor-subagents
    files:
      .cursor/agents/log-reader.md: { from: log-reader.md }
    break: { say: misname, rename: [.cursor/agents/log-reader.md, .cursor/agents/log-reader.md.off] }
  plugin-bundle:
    source: kit-cursor-plugins
    files:
      ~/.cursor/plugins/local/team-kit/.cursor-plugin/plugin.json:
        json: { name: team-kit, version: 1.0.0, description: What our team's agents share }
    setUp: [{ say: restart-cursor }]
    break: { say: remove-bundle, rename: [~/.cursor/plugins/local/team-kit, ~/.cursor/team-kit.off] }

bundled:
  skill:
    source: kit-cursor-plugin-format
    files:
      ~/.cursor/plugins/local/team-kit/skills/release-notes/SKILL.md: { from: release-notes.md }
  hook:
    source: kit-cursor-plugin-format
    files:
      ~/.cursor/plugins/local/team-kit/hooks/hooks.json:
        json:
          hooks: { beforeShellExecution: [{ command: node ./hooks/no-push.mjs, matcher: push }] }
      ~/.cursor/plugins/local/team-kit/hooks/no-push.mjs: { from: no-push-cursor.mjs }
  mcp:
    source: kit-cursor-plugin-format
    files:
      ~/.cursor/plugins/local/team-kit/mcp.json:
        json: { mcpServers: { tracker: { command: node, args: ['${CURSOR_PLUGIN_ROOT}/tracker/server.mjs'] } } }
      ~/.cursor/plugins/local/team-kit/tracker/server.mjs: { from: server.mjs }
      ~/.cursor/plugins/local/team-kit/tracker/package.json: { from: server-package.json }
    setUp: [{ say: install-bundled-packages, run: npm install --prefix ~/.cursor/plugins/local/team-kit/tracker }]
