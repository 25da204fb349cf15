CREATE TABLE "command_limits" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "memory_mib" INTEGER,
    "processes" INTEGER,
    "disk_mib" INTEGER,
    CONSTRAINT "command_limits_pkey" PRIMARY KEY ("id")
);

-- An engine that is running reports itself again within seconds.
DELETE FROM "engines";
ALTER TABLE "engines" ADD COLUMN "limit_means" TEXT NOT NULL;
