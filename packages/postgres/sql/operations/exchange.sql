-- A worker's one conversation with the database: it records outcomes, renews and hands back leases, moves waiting
-- jobs along, and claims. The successor of a keyed job is claimed by the transaction that frees the key, so a busy
-- key stays with its worker for as long as its next job is among the oldest.
--
-- The request and the reply are described in src/worker/protocol.ts.
-- Each step is skipped unless the request asks for it, and an idle exchange writes nothing.
create or replace function exchange(request jsonb) returns text
language plpgsql as $$
declare
  worker text := request ->> 'worker';
  wanted integer := request -> 'wanted';
  slots integer := request -> 'slots';
  favours integer := least(wanted, (request -> 'favours')::integer);
  admitting boolean := has_arrivals();
  sweeping boolean := false;
  step record;
  released holds[];
  readied bigint[];
  taken bigint[] := '{}';
  refused bigint[];
  spent bigint[];
  renewed json;
  nearby text;
  claimed text;
  contended boolean := false;
  failed json;
  due_in float8;
begin
  if request ? 'sweep' then
    sweeping := next_due() <= clock_timestamp();
  end if;
  if admitting or sweeping or request ? 'keyed' then
    perform lock_holds();
  end if;

  if request ? 'succeeded' then
    step := succeed(request -> 'succeeded', request -> 'retention');
    released := step.released;
    refused := step.refused;
  end if;
  if request ? 'failed' then
    select * into step from fail(request -> 'failed', worker);
    released := released || step.released;
    refused := refused || step.refused;
    spent := step.spent;
  end if;
  if request ? 'renew' then
    renewed := renew(request -> 'renew', request -> 'lease');
  end if;
  if request ? 'unstarted' then
    readied := hand_back((request #>> '{unstarted,ids}')::bigint[], (request #>> '{unstarted,tokens}')::bigint[]);
  end if;
  if request ? 'answered' then
    readied := readied || hand_back_unheard(worker, (request -> 'answered')::bigint, (request -> 'round')::bigint);
  end if;
  if sweeping then
    select * into step from sweep(worker);
    readied := readied || step.readied;
    released := released || step.released;
    spent := spent || step.spent;
  end if;
  if cardinality(released) > 0 then
    readied := readied || release_holds(released, at_front => true);
  end if;
  if admitting then
    readied := readied || admit();
  end if;

  if favours > 0 and request ? 'prefer' then
    step := claim(request, favours, slots, request ->> 'prefer');
    nearby := step.claimed;
    taken := taken || step.ids;
  end if;
  if wanted > cardinality(taken) then
    step := claim(request, wanted - cardinality(taken), slots - cardinality(taken), null);
    claimed := step.claimed;
    taken := taken || step.ids;
    contended := step.seen and cardinality(taken) < slots;
  end if;

  if not readied <@ taken then
    perform announce_ready(array(select unnest(readied) except select unnest(taken)));
  end if;
  if cardinality(spent) > 0 then
    failed := (select json_agg(describe_job(jobs) order by id) from jobs where id = any(spent));
  end if;
  if request ? 'sweep' then
    due_in := extract(epoch from next_due() - clock_timestamp()) * 1000;
  end if;
  return concat('[[', nearby, '],[', claimed, '],', json_build_object(
    'renewed', renewed, 'refused', refused, 'failed', failed, 'dueIn', due_in, 'contended', contended,
    'unfinished',
    case when admitting then has_arrivals() else cardinality(released) > 0 and exists (select from thaws) end
  ), ']');
end $$;
