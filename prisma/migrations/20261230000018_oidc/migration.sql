CREATE TABLE "oidc_provider" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "name" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "client_id" TEXT NOT NULL,
    "sealed_client_secret" TEXT NOT NULL,
    "domains" TEXT[],

    CONSTRAINT "oidc_provider_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "auth_accounts_provider_id_account_id_key" ON "auth_accounts"("provider_id", "account_id");
CREATE UNIQUE INDEX "auth_accounts_provider_id_user_id_key" ON "auth_accounts"("provider_id", "user_id");
