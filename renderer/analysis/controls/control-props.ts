import type { Field } from '../form/field'
import type { Scope } from '../form/scope'

export interface ControlProps {
  /** For the element that the field's label names. */
  id: string
  field: Field
  scope: Scope
}
