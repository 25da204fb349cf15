packages:
  - apps/*
  - packages/*
  - e2e

# Many packages' newest majors need Node 22. This refuses them, whichever Node runs the install.
engineStrict: true
nodeVersion: 20.19.0
overrides:
  kysely: ^0.28.17 # better-auth accepts 0.29 too, which needs Node 22
  '@prisma/dev>@prisma/streams-local': '-' # needs Node 22, and only `prisma dev` uses it
  '@modelcontextprotocol/sdk>@hono/node-server': ^1.19.9 # the reference MCP servers accept 2 too, which needs Node 22

# Installing needs the npm registry and nothing else; Prisma's scripts would download an engine.
allowBuilds:
  '@prisma/engines': false
  esbuild: false
  prisma: false

catalog:
  '@types/react': ^19.2.0
  ai: ^6.0.347
  esbuild: ^0.28.2
  lucide-react: ^1.95.0
  pino: ^10.4.0
  react: ^19.3.1
  zod: ^4.6.7
permissions:
  '@copilotkit/aimock':
    skills: false
