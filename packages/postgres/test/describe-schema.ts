const TABLES = `
  select relname as name, obj_description(oid) as comment,
    array(
      select concat(
        '  -- ' || col_description(attrelid, attnum) || chr(10), '  ', quote_ident(attname), ' ', format_type(atttypid, atttypmod),
        case when attnotnull then ' not null' end, case when attidentity <> '' then ' generated always as identity' end,
        (select ' default ' || pg_get_expr(adbin, adrelid) from pg_attrdef where (adrelid, adnum) = (attrelid, attnum))
      )
      from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped order by attnum
    ) || array(
      select format('  constraint %s %s', conname, pg_get_constraintdef(oid, true)) from pg_constraint
      where conrelid = pg_class.oid and contype in ('p', 'c') order by contype desc, conname
    ) as parts,
    array(select pg_get_indexdef(indexrelid) || ';' from pg_index where indrelid = pg_class.oid and not indisprimary order by 1) as indexes
  from pg_class where relnamespace = $1::text::regnamespace and relkind = 'r' order by relname`;

/** A schema's tables, as the migrations have left them. */
export async function describeSchema(sql, schema) {
  const tables = (await sql(TABLES, [schema])).map(({ name, comment, parts, indexes }) =>
    [comment && `-- ${comment}`, `create table ${name} (`, parts.join(",\n"), ");", ...indexes]
      .filter(Boolean)
      .join("\n"),
  );
  const header =
    "-- Today's tables, for reading. A test makes this file from what sql/migrations leaves. Do not edit.";
  return `${[header, ...tables].join("\n\n").replaceAll(`${schema}.`, "")}\n`;
}
