// npm runs this when it installs the command from a git URL, which then needs building.
import { execSync } from 'node:child_process';

// pnpm runs it too, as a step of the very set-up that it would start.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run -s install-tools && npm run -s build -- --filter=@tswarp/cli', {
    stdio: ['ignore', 2, 2],
  });
}
