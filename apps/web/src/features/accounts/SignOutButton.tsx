import { Button } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

export function SignOutButton(): ReactNode {
  const text = useText().settings;
  const signOut = useMutation({
    mutationFn: () => api('signOut', { body: {} }),
    // Loading the page anew leaves nothing of this person's in memory.
    onSuccess: () => location.assign(paths.signIn),
  });
  return (
    <>
      <Button icon={LogOut} isPending={signOut.isPending} onPress={() => signOut.mutate()}>
        {text.signOut}
      </Button>
      <ProblemNotice error={signOut.error} />
    </>
  );
}
