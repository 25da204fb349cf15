import { Button } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { signOut } from './sign-out.ts';

export function SignOutButton(): ReactNode {
  const text = useText().settings;
  const { mutate, isPending, error } = useMutation({ mutationFn: signOut });
  return (
    <>
      <Button icon={LogOut} isPending={isPending} onPress={() => mutate()}>
        {text.signOut}
      </Button>
      <ProblemNotice error={error} />
    </>
  );
}
