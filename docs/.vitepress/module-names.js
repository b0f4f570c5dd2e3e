// A typedoc plugin that names each module as users import it, instead of by the path of its source.
import { Converter, ReflectionKind } from "typedoc";

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
      module.name = `@dispatchq/${module.name.replace("/src", "")}`;
    }
  });
}
