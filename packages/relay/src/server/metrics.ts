import type { HubStats } from '../hub/index.ts';

/** A relay's figures in Prometheus's text format. */
export function formatMetrics(stats: HubStats): string {
  const { user, system } = process.cpuUsage();
  const refusals = Object.entries(stats.refusals).map(([code, count]) => `{code="${code}"} ${count}`);
  const metrics: [name: string, help: string, value: number | string[]][] = [
    ['tickloom_relay_rooms', 'Rooms that are open.', stats.rooms],
    ['tickloom_relay_connections', 'Sockets that are open.', stats.connections],
    ['tickloom_relay_messages_received_total', 'Messages from clients.', stats.messagesReceived],
    ['tickloom_relay_messages_sent_total', 'Messages to clients.', stats.messagesSent],
    ['tickloom_relay_refusals_total', 'Connections that were turned away, by reason.', refusals],
    ['process_cpu_seconds_total', 'Processor time used.', (user + system) / 1e6],
    ['process_resident_memory_bytes', 'Memory in use.', process.memoryUsage.rss()],
  ];
  const lines = metrics.flatMap(([name, help, value]) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${name.endsWith('_total') ? 'counter' : 'gauge'}`,
    ...(typeof value === 'number' ? [`${name} ${value}`] : value.map((sample) => name + sample)),
  ]);
  return `${lines.join('\n')}\n`;
}
