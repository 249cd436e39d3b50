// Standard output, where a write that fails or is cut short is an error.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { codeOf, inWords } from './system-error.ts';

function writeToStream(stream: Socket, content: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.once('error', reject).write(content, (error) => (error ? reject(error) : resolve()));
  });
}

export async function print(content: string | Uint8Array): Promise<void> {
  const { stdout } = process;
  const { fd } = stdout;
  try {
    // Pipes and terminals are sockets. Node's stream for a file overlooks a write that is cut short.
    if (stdout instanceof Socket) await writeToStream(stdout, content);
    else writeFileSync(fd, content);
  } catch (error) {
    // A reader such as `head` may stop early.
    if (codeOf(error) === 'EPIPE') process.exit();
    throw inWords(error, 'write to standard output');
  }
}
