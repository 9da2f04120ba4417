import type { ModelSpec, ModelType } from '@shared/contracts/prediction/models'
import { forward } from './forward'
import { knn } from './knn'
import { lasso } from './lasso'
import { lda } from './lda'
import { linear } from './linear'
import { logistic } from './logistic'
import type { Model } from './model'
import { nearestCentroid } from './nearest-centroid'
import { qda } from './qda'
import { ridge } from './ridge'
import { smoothingSpline } from './smoothing-spline'

const MODELS: Record<ModelType, Model> = {
  linear,
  logistic,
  lda,
  qda,
  ridge,
  lasso,
  forward,
  'smoothing-spline': smoothingSpline,
  knn,
  'nearest-centroid': nearestCentroid,
}

export function modelFor({ type }: ModelSpec): Model {
  return MODELS[type]
}
