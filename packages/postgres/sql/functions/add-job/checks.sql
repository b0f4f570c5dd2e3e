-- Refuses an argument unless the condition holds. One that was left out makes it null, and passes.
create function require(condition boolean, option text, accepts text) returns void
language plpgsql immutable as $$
begin
  if not condition then
    raise 'add_job: % must be %', option, accepts using errcode = 'invalid_parameter_value';
  end if;
end $$;

-- Text as it stands between the quotes of a JSON string, which is how src/jobs/names.ts stores it.
create function escaped(given text) returns text
language sql stable strict as $$
  select substr(left(to_json(given)::text, -1), 2)
$$;

create function stored_name(option text, name text) returns text
language plpgsql stable strict as $$
begin
  perform require(octet_length(escaped(name)) <= 512, option, 'at most 512 bytes long');
  return escaped(name);
end $$;

-- Checks the length of a key or the like. JavaScript counts a character past the first plane as two.
create function short_text(option text, given text) returns text
language plpgsql immutable strict as $$
begin
  perform require(
    length(given) <= 8192 and length(regexp_replace(given, '[\U00010000-\U0010FFFF]', '..', 'g')) <= 8192,
    option, 'at most 8192 characters long'
  );
  return given;
end $$;

-- Checks that a value is an object with no other fields than these.
create function check_fields(option text, given jsonb, known text[]) returns void
language plpgsql immutable strict as $$
begin
  perform require(
    case when jsonb_typeof(given) = 'object' then given - known = '{}' else false end,
    option, 'an object with only ' || array_to_string(known, ', ')
  );
end $$;

-- Checks a number. Infinity and NaN turn into strings on their way to JSON, and so are refused.
create function check_number(option text, given jsonb, low float8 default null, high float8 default null)
returns void
language plpgsql immutable as $$
begin
  perform require(
    case when jsonb_typeof(given) <> 'number' then false else given::float8 between low and high end,
    option, concat('a finite number', ' from ' || low, ' to ' || high)
  );
end $$;

-- The limits of src/limits.ts. A handler must also get each whole number as it was given, such as a row's id.
create function check_payload(payload text) returns void
language plpgsql immutable strict set extra_float_digits = 1 as $$
declare
  parsed jsonb;
begin
  perform require(octet_length(payload) <= 1048576, 'payload', 'at most 1048576 bytes as JSON');
  parsed := payload;
  perform require(
    not parsed @? 'strict $.**{500} ? (@.type() == "object" || @.type() == "array")',
    'payload', 'nested at most 500 levels deep'
  );
  perform require(
    number::numeric = number::float8::text::numeric,
    'payload', format('free of numbers that JavaScript would round; give %s as text', left(number::text, 60))
  )
  from jsonb_path_query(parsed, 'strict $.** ? (@.type() == "number" && @.abs() > 9007199254740991)') number;
end $$;
